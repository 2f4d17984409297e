#include "engine/base/text.hpp"
#include "engine/games/fill/puzzle.hpp"

#include <nlohmann/json.hpp>

#include <array>
#include <utility>

namespace wonderland {
namespace {

using Json = nlohmann::ordered_json;

/// As the game's rule takes it: a number, or a letter.
Json value_json(const FillRules& rules, int value) {
    return is_digits(rules.spell(value)) ? Json(value) : Json(rules.spell(value));
}

Json board_json(const FillRules& rules, const FillBoard& board) {
    Json rows = Json::array();
    for (const Cell cell : board.cells()) {
        rows[cell.row].push_back(board[cell] == 0 ? Json() : value_json(rules, board[cell]));
    }
    return rows;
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

Json FillPuzzle::solution_json() const {
    constexpr std::array answers_names{"one", "none", "several", "unknown"};
    Json steps = Json::array();
    for (const FillStep& step : walkthrough()) {
        Json told{{"technique", step.technique}};
        if (step.entry) {
            told["row"] = step.entry->cell.row;
            told["col"] = step.entry->cell.col;
            told["value"] = value_json(rules_, step.entry->value);
        }
        told["reason"] = step.reason;
        steps.push_back(std::move(told));
    }
    return {{"rows", givens_.rows()},
            {"cols", givens_.cols()},
            {"givens", board_json(rules_, givens_)},
            {"answers", answers_names[static_cast<std::size_t>(answers_)]},
            {"solution", answer() != nullptr ? board_json(rules_, *answer()) : Json()},
            {"steps", std::move(steps)}};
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
        const std::string_view face = rules_.spell((*answer())[cell]);
        const bool stands_out = colors == Colors::on && givens_[cell] == 0;
        text += stands_out ? fmt::format("\x1b[7m{}\x1b[0m", face) : std::string(face);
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
    Paper paper;
    paper.puzzle = {.note = rules_.instructions(givens_.size()),
                    .cells = Grid<std::optional<SheetCell>>(givens_.size(), SheetCell{}),
                    .ruled = true};
    paper.answer = {.cells = paper.puzzle.cells, .ruled = true};
    const FillBoard& solved = answer() != nullptr ? *answer() : givens_;
    for (const Cell cell : givens_.cells()) {
        if (givens_[cell] != 0) {
            paper.puzzle.cells[cell]->text = rules_.spell(givens_[cell]);
        }
        if (solved[cell] != 0) {
            paper.answer.cells[cell] =
                SheetCell{std::string(rules_.spell(solved[cell])), givens_[cell] != 0};
        }
    }
    return paper;
}

} // namespace wonderland
