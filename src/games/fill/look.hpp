#pragma once

#include "ui/render/canvas.hpp"

namespace wonderland {

/// All that sets one filling game apart from the other on the screen.
struct FillLook {
    enum class Tile {
        given,
        entry, ///< Also on the palette.
        aside, ///< Has no part in the reasoning on show, so it steps back.
        ghost, ///< What a click would enter, or a hint concludes.
    };

    void (*draw_tile)(Canvas& canvas, Rect box, int value, Tile tile, float zoom) = nullptr;
    void (*draw_mark)(Canvas& canvas, Rect box, int value) = nullptr;
    /// Whether the answer has each value once in a row, so that the palette can count them down.
    /// If not, the palette shows the digit to type for each.
    bool counts_down = false;
};

inline constexpr float fill_ghost_opacity = 0.5F;

} // namespace wonderland
