#pragma once

#include "games/registry.hpp"

namespace wonderland {

/// All that sets one filling game apart from the other on the screen.
struct FillStyle {
    enum class Tile {
        given,
        entry, ///< Also on the palette.
        aside, ///< Has no part in the reasoning on show, so it steps back.
        ghost, ///< What a click would enter, or a hint concludes.
    };

    static constexpr float ghost_opacity = 0.5F;

    void (*draw_tile)(Canvas& canvas, Rect box, int value, Tile tile, float zoom) = nullptr;
    void (*draw_mark)(Canvas& canvas, Rect box, int value) = nullptr;
    /// Whether the answer has each value once in a row, so that the palette can count them down.
    /// If not, the palette shows the digit to type for each.
    bool counts_down = false;
};

/// The view of Four Colors or of Latin Square. The style must outlive it.
[[nodiscard]] std::unique_ptr<GameView> make_fill_view(const GameState& state, Audience audience,
                                                       const FillStyle& style);

} // namespace wonderland
