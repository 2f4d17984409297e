#pragma once

#include "engine/games/zero_hunt/puzzle.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace wonderland {

/// What a generated board is to be like.
struct ZeroRecipe {
    static constexpr int longest_side = 12;
    static constexpr Range largest_allowed{1, 99};
    static constexpr std::int64_t usual_steps = 20'000'000;

    Size size;
    /// One for each rectangle that is to sum to 0. Each must fit the board, and may be turned.
    std::vector<Size> shapes;
    /// Whether a board with the right number of rectangles, but other shapes, is a failure.
    bool insists_on_shapes = false;
    int largest = 9; ///< Cells run from minus this to this.
    std::int64_t steps = usual_steps;
};

/// A board with exactly as many zero rectangles as the recipe has shapes, or nothing if the steps
/// ran out. No sign fills more than three fifths of it, rounded up, so the signs give little away.
/// What a seed gives is a stored format.
[[nodiscard]] std::optional<ZeroBoard> generate_zero_board(const ZeroRecipe& recipe,
                                                           std::string_view seed);

} // namespace wonderland
