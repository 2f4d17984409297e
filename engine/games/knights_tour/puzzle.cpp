#include "engine/games/knights_tour/puzzle.hpp"

#include "engine/base/text.hpp"
#include "engine/games/knights_tour/generator.hpp"
#include "engine/games/knights_tour/state.hpp"

#include <algorithm>
#include <utility>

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

} // namespace wonderland
