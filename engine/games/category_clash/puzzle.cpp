#include "engine/games/category_clash/puzzle.hpp"

#include "engine/base/random.hpp"
#include "engine/base/text.hpp"
#include "engine/games/category_clash/answers.hpp"
#include "engine/games/category_clash/state.hpp"
#include "engine/games/category_clash/word_lists.hpp"
#include "engine/print/words.hpp"

#include <algorithm>
#include <chrono>
#include <set>

namespace wonderland {
namespace {

/// Cards that are shuffled afresh only when all have been drawn.
class Deck {
public:
    explicit Deck(const std::vector<std::string>& cards) : cards_(cards) {}

    /// Different cards, of which there must be this many.
    std::vector<std::string> draw(int count, Random& random) {
        std::vector<std::string> hand;
        while (count_of(hand) < count) {
            if (left_.empty()) {
                left_.assign(cards_.begin(), cards_.end());
                random.shuffle(left_);
            }
            const auto card = std::ranges::find_if(left_, [&](std::string_view candidate) {
                return std::ranges::find(hand, candidate) == hand.end();
            });
            hand.emplace_back(*card);
            left_.erase(card);
        }
        return hand;
    }

private:
    const std::vector<std::string>& cards_;
    std::vector<std::string_view> left_;
};

// Only the players can judge an answer, so what stands for a solution is one match as it might be
// dealt. It is the same match on paper.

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

Sheet score_card(std::span<const ClashRound> rounds, const PrintedWords& words) {
    constexpr int seats = ClashRoster::seats_allowed.high;
    Grid<std::optional<SheetCell>> cells({count_of(rounds) + 2, seats + 1}, SheetCell{});
    cells[{0, 0}]->text = words.say("name");
    for (int index = 0; index < count_of(rounds); ++index) {
        cells[{index + 1, 0}]->text = std::to_string(index + 1);
    }
    cells[{cells.rows() - 1, 0}]->text = words.say("total");
    return {.note = words.say("category-clash-answer"), .cells = std::move(cells), .ruled = true};
}

} // namespace

std::vector<ClashRound> ClashPuzzle::deal(std::string_view seed) const {
    Random random(seed);
    Deck letter_deck(letters);
    Deck category_deck(categories);
    std::vector<ClashRound> dealt(rounds);
    for (ClashRound& round : dealt) {
        round.letter = letter_deck.draw(1, random).front();
        round.categories = category_deck.draw(per_round, random);
    }
    return dealt;
}

std::vector<std::string> ClashPuzzle::listed(const std::string& category,
                                             std::string_view letter) const {
    const auto own = own_answers.find(category);
    auto words = own != own_answers.end() ? own->second : std::vector<std::string>{};
    std::ranges::move(clash_word_list(category), std::back_inserter(words));
    std::set<std::string> seen;
    return filter_to_vector(words, [&](const std::string& word) {
        return judge_clash_answer(word, letter) == ClashVerdict::point &&
               seen.insert(clash_key(word)).second;
    });
}

void ClashPuzzle::write(Writer& writer) const {
    std::vector<std::string> names;
    std::vector<std::string_view> rivals;
    for (const ClashSeat& seat : roster.seats) {
        if (seat.rival) {
            rivals.push_back(name_of(*seat.rival));
        } else {
            names.push_back(seat.typed);
        }
    }
    writer.setting("players",
                   names.front().empty() ? std::to_string(names.size()) : join(names, ", "));
    if (!rivals.empty()) {
        writer.setting("rivals", join(rivals, ", "));
    }
    if (!asks_table) {
        writer.setting("unlisted", "score");
    }
    writer.setting("rounds", std::to_string(rounds));
    writer.setting("per-round", std::to_string(per_round));
    writer.setting("seconds", format_seconds(turn));
    writer.setting("letters", join(letters, " "));
    writer.block("categories", categories);
    if (!own_answers.empty()) {
        writer.block("answers", map_to_vector(own_answers, [](const auto& entry) {
                         return fmt::format("{} = {}", entry.first, join(entry.second, ", "));
                     }));
    }
}

void ClashPuzzle::check(Diagnostics& diagnostics) const {
    constexpr std::chrono::seconds least_per_answer{3};
    if (count_of(letters) < rounds) {
        diagnostics.warn(letters_at,
                         "with {} for {}, a letter comes again and players can prepare for it: "
                         "add letters, or play fewer rounds",
                         plural(count_of(letters), "letter"), plural(rounds, "round"));
    }
    if (turn < least_per_answer * per_round) {
        diagnostics.warn(turn_at, "{} seconds is too short to type {}: allow at least {}",
                         format_seconds(turn), plural(per_round, "answer"),
                         least_per_answer.count() * per_round);
    }
    if (roster.people() < roster.size()) {
        const auto unknown = filter_to_vector(categories, [&](const std::string& category) {
            return !own_answers.contains(category) && !has_clash_word_list(category);
        });
        if (!unknown.empty()) {
            diagnostics.warn(
                rivals_at, "the rivals know no answers for {}, such as {}: list some in 'answers'",
                plural(count_of(unknown), "category", "categories"), quote(unknown.front()));
        }
    }
}

std::unique_ptr<GameState> ClashPuzzle::start(std::string_view seed) const {
    return std::make_unique<ClashState>(*this, seed);
}

/// The par is every turn used in full, and the effort is the answers asked for in a minute.
/// Against the computer, it is the strongest rival.
Rating ClashPuzzle::rating() const {
    const double pace = per_round / std::chrono::duration<double, std::ratio<60>>(turn).count();
    const auto strongest = std::ranges::max(map_to_vector(roster.seats, &ClashSeat::rival));
    return {turn * rounds * roster.people(), strongest.value_or(grade(pace, {4.5, 6.5, 9}))};
}

std::string ClashPuzzle::summary() const {
    return fmt::format("{} of {}, {} s", plural(rounds, "round"), per_round, format_seconds(turn));
}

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

std::optional<Paper> ClashPuzzle::on_paper(const PrintedWords& words) const {
    auto match = sample_match(*this);
    match.resize(std::min(rounds, most_printed_rounds));
    Paper paper{answer_sheet(match), score_card(match, words), "category-clash"};
    paper.puzzle.note = words.say("category-clash-note", {format_seconds(turn)});
    return paper;
}

} // namespace wonderland
