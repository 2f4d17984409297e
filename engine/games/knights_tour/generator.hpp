#pragma once

#include "engine/base/result.hpp"
#include "engine/games/difficulty.hpp"
#include "engine/games/knights_tour/board.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace wonderland {

struct TourRecipe {
    Size size; ///< One that has a tour.
    /// The deepest reasoning that a step may need.
    Difficulty depth = Difficulty::medium;
    /// How many waypoints to aim at. There are more if fairness needs them, and without this, as
    /// few as it allows.
    std::optional<int> waypoints;
    /// Waypoints that the board should not repeat.
    Grid<int> unlike;
};

/// A board with one tour, each step of which can be reasoned out from those before.
[[nodiscard]] Result<TourBoard> generate_fair_tour(const TourRecipe& recipe, std::string_view seed);

/// A board with waypoints on just these steps, on which the solver finds a tour within `bound`.
/// Of the recipe, only the size and what to be unlike count.
[[nodiscard]] Result<TourBoard> generate_open_tour(const TourRecipe& recipe,
                                                   const std::vector<int>& steps,
                                                   std::string_view seed, int bound);

} // namespace wonderland
