#include "engine/games/knights_tour/puzzle.hpp"

#include "engine/base/text.hpp"
#include "engine/games/knights_tour/generator.hpp"
#include "engine/games/knights_tour/state.hpp"
#include "engine/print/words.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace wonderland {
namespace {

using namespace std::chrono_literals;

/// The waypoints' steps, and the start's, so that the twin of a board with none differs from it.
std::vector<int> pinned_steps(const TourBoard& board) {
    std::vector<int> steps{1};
    for (auto step = board.waypoint_after(1); step; step = board.waypoint_after(*step)) {
        steps.push_back(*step);
    }
    if (count_of(steps) > TourPuzzle::most_waypoints_when_open) {
        steps.erase(steps.begin() + 1);
    }
    return steps;
}

/// Why a puzzle has no solution, a line for each of `check`'s errors.
std::vector<std::string> obstacles_of(const TourPuzzle& puzzle) {
    Diagnostics diagnostics;
    puzzle.check(diagnostics);
    return map_to_vector(diagnostics.list(), &Diagnostic::message);
}

bool is_undecided(const TourPuzzle& puzzle) {
    return puzzle.solution().verdict == TourSearch::Verdict::gave_up;
}

Grid<std::string> spell_steps(const Grid<int>& steps, const std::string& blank) {
    return steps.map([&](int step) { return step == 0 ? blank : std::to_string(step); });
}

} // namespace

TourPuzzle::TourPuzzle(TourBoard board, GridSource source)
    : board_(std::move(board)), source_(std::move(source)) {
    Diagnostics faults;
    check_layout(faults);
    if (faults.has_errors()) {
        return;
    }
    Budget budget(tour_search_bound);
    solution_ = solve_tour(TourWalk(board_), budget);
    if (solution_.is_solved()) {
        survey_ = survey_tour(board_, solution_.tour);
    }
}

std::unique_ptr<GameState> TourPuzzle::start(std::string_view /*seed*/) const {
    return std::make_unique<TourState>(*this);
}

std::shared_ptr<const Puzzle> TourPuzzle::reseeded(std::string_view seed) const {
    if (!solution_.is_solved() || board_.last_step() == 1) {
        return nullptr;
    }
    constexpr int quick_bound = tour_search_bound / 20;
    const TourRecipe recipe{board_.size(),
                            survey_.unsettled_steps > 0 ? Difficulty::wacky : survey_.depth,
                            board_.waypoint_count(), board_.numbers()};
    auto twin = is_open() ? generate_open_tour(recipe, pinned_steps(board_), seed, quick_bound)
                          : generate_fair_tour(recipe, seed);
    return twin ? std::make_shared<TourPuzzle>(std::move(*twin), GridSource{}) : nullptr;
}

Rating TourPuzzle::rating() const {
    constexpr Millis to_look_round = 3s;
    constexpr Millis per_hop = 800ms;
    constexpr Millis per_trial = 1200ms;
    constexpr Millis per_unsettled_step = 2500ms;
    const int hops = board_.last_step();
    Rating rating{to_look_round + per_hop * hops + per_trial * survey_.trials +
                      per_unsettled_step * survey_.unsettled_steps,
                  survey_.depth};
    if (is_open()) {
        rating.difficulty = grade(hops, {20, 40, 100});
    } else if (survey_.unsettled_steps > 0) {
        rating.difficulty = Difficulty::wacky;
    }
    return rating;
}

std::string TourPuzzle::summary() const {
    return fmt::format("{}×{}, {}", board_.size().rows, board_.size().cols,
                       is_open() ? "open board" : plural(board_.waypoint_count(), "waypoint"));
}

void TourPuzzle::write(Writer& writer) const {
    writer.block("grid", write_cells(spell_steps(board_.numbers(), ".")));
}

Result<void> TourPuzzle::write_solution_json(std::ostream& out) const {
    JsonText answer{{"rows", board_.size().rows}, {"cols", board_.size().cols}};
    if (solution_.is_solved()) {
        answer.add("status", "solved");
        answer.add("grid", number_tour(board_.size(), solution_.tour).to_rows());
        answer.add("path", map_to_vector(solution_.tour, [](Cell square) -> JsonText {
                       return {{"row", square.row}, {"col", square.col}};
                   }));
    } else {
        answer.add("status", is_undecided(*this) ? "gave-up" : "no-tour");
        answer.add("reasons", obstacles_of(*this));
    }
    return write_json(out, answer);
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
    const std::string text =
        draw_grid(steps.map([&](auto step) { return fmt::format("{:>{}}", step, width); }),
                  board_.numbers().map([](int step) { return step != 0; }), "30;103", colors);
    return board_.waypoint_count() > 0 ? text + "\nThe waypoints are in brackets.\n" : text;
}

std::optional<Paper> TourPuzzle::on_paper(const PrintedWords& words) const {
    const Sheet waypoints = ruled_sheet(spell_steps(board_.numbers(), ""));
    Paper paper{waypoints, waypoints, "knights-tour", "size: 3x4"};
    paper.puzzle.note = words.count("knights-tour-note", board_.last_step());
    if (!solution_.is_solved()) {
        paper.answer.note = words.say(is_undecided(*this) ? "none-found" : "no-solution");
    } else if (survey_.unsettled_steps > 0) {
        paper.answer.note = words.say("knights-tour-answer");
    }
    for (int index = 0; index < count_of(solution_.tour); ++index) {
        const Cell square = solution_.tour[index];
        paper.answer.cells[square] =
            SheetCell{std::to_string(index + 1), board_.numbers()[square] != 0};
    }
    return paper;
}

} // namespace wonderland
