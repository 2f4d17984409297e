#include "engine/games/knights_tour/puzzle.hpp"

#include <nlohmann/json.hpp>

#include <string>
#include <vector>

namespace wonderland {
namespace {

/// Why a puzzle has no solution, a line for each of `check`'s errors.
std::vector<std::string> obstacles_of(const TourPuzzle& puzzle) {
    Diagnostics diagnostics;
    puzzle.check(diagnostics);
    std::vector<std::string> lines;
    for (const Diagnostic& diagnostic : diagnostics.list()) {
        lines.push_back(diagnostic.message);
    }
    return lines;
}

bool is_undecided(const TourPuzzle& puzzle) {
    return puzzle.solution().verdict == TourSearch::Verdict::gave_up;
}

Sheet waypoint_sheet(const TourBoard& board) {
    Sheet sheet{.cells = Grid<std::optional<SheetCell>>(board.size()), .ruled = true};
    for (const Cell square : sheet.cells.cells()) {
        const int number = board.numbers()[square];
        sheet.cells[square] = SheetCell{number == 0 ? "" : std::to_string(number)};
    }
    return sheet;
}

} // namespace

nlohmann::ordered_json TourPuzzle::solution_json() const {
    using Json = nlohmann::ordered_json;
    Json answer{{"rows", board_.size().rows}, {"cols", board_.size().cols}};
    if (!solution_.is_solved()) {
        answer["status"] = is_undecided(*this) ? "gave-up" : "no-tour";
        answer["reasons"] = obstacles_of(*this);
        return answer;
    }
    answer["status"] = "solved";
    answer["grid"] = number_tour(board_.size(), solution_.tour).to_rows();
    for (const Cell square : solution_.tour) {
        answer["path"].push_back({{"row", square.row}, {"col", square.col}});
    }
    return answer;
}

std::string TourPuzzle::solution_text(Colors colors) const {
    if (!solution_.is_solved()) {
        std::string text = is_undecided(*this) ? "No tour was found.\n" : "There is no tour.\n";
        for (const std::string& obstacle : obstacles_of(*this)) {
            text += fmt::format("  {}\n", obstacle);
        }
        return text;
    }
    const auto steps = number_tour(board_.size(), solution_.tour);
    const auto width = std::to_string(board_.last_step()).size();
    std::string text;
    for (const Cell square : steps.cells()) {
        const std::string number = fmt::format("{:>{}}", steps[square], width);
        if (board_.numbers()[square] == 0) {
            text += fmt::format(" {} ", number);
        } else {
            text += colors == Colors::on ? fmt::format("\x1b[30;103m[{}]\x1b[0m", number)
                                         : fmt::format("[{}]", number);
        }
        if (square.col + 1 == steps.cols()) {
            text.erase(text.find_last_not_of(' ') + 1).push_back('\n');
        }
    }
    return board_.waypoint_count() > 0 ? text + "\nThe waypoints are in brackets.\n" : text;
}

std::optional<Paper> TourPuzzle::paper() const {
    Paper paper{waypoint_sheet(board_), waypoint_sheet(board_)};
    paper.puzzle.note = fmt::format(
        "Number the squares from 1 to {}, so that each is a knight's move from the one before: "
        "two squares one way, then one to the side.",
        board_.last_step());
    if (!solution_.is_solved()) {
        paper.answer.note = is_undecided(*this) ? "The solver reached its bound, and found no tour."
                                                : "This board has no tour.";
    } else if (survey_.unsettled_steps > 0) {
        paper.answer.note = "This is one tour. Any other that keeps the given numbers is right.";
    }
    for (int index = 0; index < count_of(solution_.tour); ++index) {
        const Cell square = solution_.tour[index];
        paper.answer.cells[square] =
            SheetCell{std::to_string(index + 1), board_.numbers()[square] != 0};
    }
    return paper;
}

} // namespace wonderland
