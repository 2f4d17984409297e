#pragma once

#include "support/screenshot.hpp"

#include <algorithm>

namespace wonderland::test {

/// Fifteen has no paper. Its grid is the largest square in chalk.
[[nodiscard]] inline SeenBoard fifteen_board_in(const Screenshot& frame) {
    constexpr Size size{3, 3};
    Rect grid;
    for (const Rect patch : frame.patches(night_theme().chalk)) {
        grid = std::min(patch.w, patch.h) > std::min(grid.w, grid.h) ? patch : grid;
    }
    return {size, grid.inset(-SeenBoard::margin * grid.w / size.cols)};
}

} // namespace wonderland::test
