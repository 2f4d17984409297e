#include "engine/games/knights_tour/generator.hpp"

#include "engine/games/knights_tour/reasoning.hpp"
#include "engine/games/knights_tour/solver.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <tuple>
#include <utility>

namespace wonderland {
namespace {

/// By difficulty, the most hops from one waypoint to the next.
constexpr std::array longest_legs{3, 4, 6, 9};
/// A board is the best of several drafts: as many as have this many squares in all.
constexpr int squares_drafted = 3200;
constexpr int most_drafts = 64;
constexpr int building_bound = 5'000'000;

/// Pins each step that can't be reasoned out. A step's reason depends only on the waypoints after
/// it, so going from the last step to the first, one pass settles them all.
void pin_unsettled(TourBoard& board, const TourPath& tour, Difficulty depth) {
    const int longest_leg = longest_legs[static_cast<std::size_t>(depth)];
    TourWalk walk(board);
    while (!walk.is_complete()) {
        walk.hop(tour[walk.step()]);
    }
    for (int step = board.last_step() - 1; step > 1; --step) {
        walk.back_to(step - 1);
        const Cell square = tour[step - 1];
        if (!board.square_of(step) &&
            (*board.waypoint_after(step) - step >= longest_leg ||
             reason_for_hop(walk, square, depth).kind == TourReason::Kind::unsettled)) {
            board.pin(square, step);
        }
    }
}

void pin_spares(TourBoard& board, const TourPath& tour, int count, Random& random) {
    std::vector<int> steps;
    for (int step = 1; step <= board.last_step(); ++step) {
        if (!board.square_of(step)) {
            steps.push_back(step);
        }
    }
    random.shuffle(steps);
    steps.resize(std::min(count, count_of(steps)));
    for (const int step : steps) {
        board.pin(tour[step - 1], step);
    }
}

TourBoard with_waypoints(TourBoard board, const TourPath& tour, const TourRecipe& recipe,
                         Random& random) {
    board.pin(tour.front(), 1);
    board.pin(tour.back(), board.last_step());
    pin_unsettled(board, tour, recipe.depth);
    if (const int spares = recipe.waypoints.value_or(0) - board.waypoint_count(); spares > 0) {
        pin_spares(board, tour, spares, random);
        // A new waypoint can hide the later one that had settled a step.
        pin_unsettled(board, tour, recipe.depth);
    }
    return board;
}

/// The draft with the least of these is kept.
auto faults_of(const TourBoard& board, const TourPath& tour, const TourRecipe& recipe) {
    const TourSurvey survey = survey_tour(board, tour);
    return std::tuple(board.numbers() == recipe.unlike, survey.depth != recipe.depth,
                      std::abs(board.waypoint_count() - recipe.waypoints.value_or(0)),
                      -survey.trials);
}

} // namespace

Result<TourBoard> generate_fair_tour(const TourRecipe& recipe, std::string_view seed) {
    const TourBoard bare(recipe.size);
    Random random(seed);
    Budget budget(building_bound);
    Result<TourBoard> best = failure("the generator reached its bound: try another seed or size");
    std::optional<decltype(faults_of(bare, {}, recipe))> fewest_faults;
    for (int left = std::clamp(squares_drafted / bare.last_step(), 1, most_drafts); left > 0;
         --left) {
        const auto tour = random_tour(bare, {}, random, budget);
        if (!tour) {
            break;
        }
        TourBoard board = with_waypoints(bare, *tour, recipe, random);
        if (const auto faults = faults_of(board, *tour, recipe);
            !fewest_faults || faults < *fewest_faults) {
            fewest_faults = faults;
            best = std::move(board);
        }
    }
    return best;
}

Result<TourBoard> generate_open_tour(const TourRecipe& recipe, const std::vector<int>& steps,
                                     std::string_view seed, int bound) {
    constexpr int drafts = 6;
    Random random(seed);
    Budget building(building_bound);
    for (int tried = 0; tried < drafts; ++tried) {
        TourBoard board(recipe.size);
        const auto tour = random_tour(board, {}, random, building);
        if (!tour) {
            break;
        }
        for (const int step : steps) {
            board.pin((*tour)[step - 1], step);
        }
        if (Budget solving(bound);
            board.numbers() != recipe.unlike && solve_tour(TourWalk(board), solving).is_solved()) {
            return board;
        }
    }
    return failure("the solver reached its bound on every open board that was tried: ask for a "
                   "smaller board, or for fewer waypoints");
}

} // namespace wonderland
