#pragma once

#include "engine/games/zero_hunt/puzzle.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace wonderland {

/// What a generated board is to be like.
struct ZeroRecipe {
    static constexpr int longest_side = 12;
    static constexpr std::int64_t usual_steps = 20'000'000;
    [[nodiscard]] static constexpr Range largest_allowed(int total) {
        return {1, total == 0 ? 99 : 999};
    }

    Size size;
    /// One for each rectangle that is to make the total. Each must fit, and may be turned.
    std::vector<Size> shapes;
    /// Whether a board with the right number of rectangles, but other shapes, is a failure.
    bool insists_on_shapes = false;
    int largest = 9;
    int total = 0;
    /// Cells run from minus `largest`, or else from 1, which needs a total above 0.
    bool has_negatives = true;
    std::int64_t steps = usual_steps;
};

/// A board with exactly as many rectangles of the total as the recipe has shapes, or nothing if the
/// steps ran out. If it has negatives, no sign fills more than three fifths of it, rounded up, so
/// the signs give little away. What a seed gives is a stored format.
[[nodiscard]] std::optional<ZeroBoard> generate_zero_board(const ZeroRecipe& recipe,
                                                           std::string_view seed);

} // namespace wonderland
