#include "engine/base/text.hpp"
#include "engine/games/fill/puzzle.hpp"

#include <array>
#include <utility>

namespace wonderland {
namespace {

/// As the game's rule takes it: a number or a letter, and null for a blank.
JsonText value_json(const FillRules& rules, int value) {
    if (value == 0) {
        return {};
    }
    return is_digits(rules.spell(value)) ? JsonText(value) : JsonText(rules.spell(value));
}

JsonText board_json(const FillRules& rules, const FillBoard& board) {
    return board.map([&](int value) { return value_json(rules, value); }).to_rows();
}

} // namespace

std::vector<FillStep> FillPuzzle::walkthrough() const {
    std::vector<FillStep> steps;
    FillBoard board = givens_;
    for (FillLesson next = lesson(board, {}); !next.empty();) {
        const FillNote entry = *next.back().entry;
        board[entry.cell] = entry.value;
        steps.insert(steps.end(), next.begin(), next.end());
        next = lesson(board, entry.cell);
    }
    return steps;
}

Result<void> FillPuzzle::write_solution_json(std::ostream& out) const {
    constexpr std::array answers_names{"one", "none", "several", "unknown"};
    std::vector<JsonText> steps;
    for (const FillStep& step : walkthrough()) {
        JsonText& json = steps.emplace_back(JsonText{{"technique", step.technique}});
        if (step.entry) {
            json.add("row", step.entry->cell.row);
            json.add("col", step.entry->cell.col);
            json.add("value", value_json(rules_, step.entry->value));
        }
        json.add("reason", step.reason);
    }
    return write_json(
        out, {{"rows", givens_.rows()},
              {"cols", givens_.cols()},
              {"givens", board_json(rules_, givens_)},
              {"answers", answers_names[static_cast<std::size_t>(answers_)]},
              {"solution", answer() != nullptr ? board_json(rules_, *answer()) : JsonText()},
              {"steps", steps}});
}

std::string FillPuzzle::solution_text(Colors colors) const {
    std::string text;
    for (const Flaw& flaw : flaws()) {
        text += fmt::format("Note: {}.\n", flaw.message);
    }
    if (answer() == nullptr) {
        return text;
    }
    text += text.empty() ? "" : "\n";
    for (const Cell cell : givens_.cells()) {
        text +=
            styled(rules_.spell((*answer())[cell]), "7", givens_[cell] == 0 ? colors : Colors::off);
        text += cell.col + 1 < givens_.cols() ? ' ' : '\n';
    }
    int number = 0;
    for (const FillStep& step : walkthrough()) {
        text += number++ == 0 ? "\n" : "";
        text += fmt::format("{:3}. {}\n", number, step.reason);
    }
    return text;
}

std::optional<Paper> FillPuzzle::paper() const {
    Paper paper{ruled_sheet(rules_.spell(givens_, "")),
                ruled_sheet(rules_.spell(answer() != nullptr ? *answer() : givens_, ""))};
    paper.puzzle.note = rules_.instructions(givens_.size());
    for (const Cell cell : givens_.cells()) {
        paper.answer.cells[cell]->faint = givens_[cell] != 0;
    }
    return paper;
}

} // namespace wonderland
