#include "engine/base/text.hpp"
#include "engine/games/category_clash/puzzle.hpp"

#include <algorithm>

// Only the players can judge an answer, so what stands for a solution is one match as it might be
// dealt. It is the same match on paper.

namespace wonderland {
namespace {

/// A longer score card wouldn't fit on a page in large print.
constexpr int most_printed_rounds = 10;
/// In underscores. A sheet's own answer line is as long as a number, and too short for a word.
constexpr int line_length = 32;

std::vector<ClashRound> sample_match(const ClashPuzzle& puzzle) {
    return puzzle.deal(join(puzzle.categories, "\n"));
}

Sheet answer_sheet(std::span<const ClashRound> rounds) {
    Sheet sheet{.cells = Grid<std::optional<SheetCell>>({1, count_of(rounds)}), .ruled = true};
    for (int index = 0; index < count_of(rounds); ++index) {
        const auto& [letter, categories] = rounds[index];
        sheet.cells[{0, index}] = SheetCell{letter};
        for (const std::string& category : categories) {
            sheet.items.push_back({fmt::format("{}. {}\n{}{}", index + 1, category, letter,
                                               std::string(line_length, '_'))});
        }
    }
    return sheet;
}

Sheet score_card(std::span<const ClashRound> rounds) {
    constexpr int seats = ClashPuzzle::players_allowed.high;
    Grid<std::optional<SheetCell>> cells({count_of(rounds) + 2, seats + 1}, SheetCell{});
    cells[{0, 0}]->text = "Name";
    for (int index = 0; index < count_of(rounds); ++index) {
        cells[{index + 1, 0}]->text = std::to_string(index + 1);
    }
    cells[{cells.rows() - 1, 0}]->text = "Total";
    return {.note = "Read the answers out, a category at a time. Blanks, wrong first letters and "
                    "answers that two players gave score nothing. The players may strike out any "
                    "other. The rest score 1 each, and a tie shares the win.",
            .cells = std::move(cells),
            .ruled = true};
}

} // namespace

Result<void> ClashPuzzle::write_solution_json(std::ostream& out) const {
    const auto json_of = [](const ClashRound& round) -> JsonText {
        return {{"letter", round.letter}, {"categories", round.categories}};
    };
    return write_json(out, {{"top_score", rounds * per_round},
                            {"sample", map_to_vector(sample_match(*this), json_of)}});
}

std::string ClashPuzzle::solution_text(Colors /*colors*/) const {
    std::string text = fmt::format(
        "The players judge the answers, so there is no answer key. The top score is {}.\n"
        "Each play draws afresh from {} and {}. Here is one draw.\n",
        rounds * per_round, plural(count_of(letters), "letter"),
        plural(count_of(categories), "category", "categories"));
    int number = 0;
    for (const ClashRound& round : sample_match(*this)) {
        text += fmt::format("\nRound {}: {}\n  {}\n", ++number, round.letter,
                            join(round.categories, "\n  "));
    }
    return text;
}

std::optional<Paper> ClashPuzzle::paper() const {
    auto match = sample_match(*this);
    match.resize(std::min(rounds, most_printed_rounds));
    Paper paper{answer_sheet(match), score_card(match)};
    paper.puzzle.note = fmt::format(
        "Each round has its letter, and the categories with its number. You have {} seconds a "
        "round to write answers that start with the letter. One scores if nobody else wrote it.",
        format_seconds(turn));
    return paper;
}

} // namespace wonderland
