#pragma once

#include "engine/games/fifteen/state.hpp"
#include "ui/board/board_frame.hpp"

#include <array>

/// Fifteen's picture, all of it chalk on one slate. A number is told to be Player One's by a circle
/// around it, and Player Two's by a square.

namespace wonderland {

struct FifteenLayout {
    Rect slate;
    Rect message;
    Rect detail;
    std::array<Rect, 2> hands; ///< In the order of `FifteenSide`.
    BoardFrame frame;
    Rect countdown;

    [[nodiscard]] static FifteenLayout of(const Viewport& viewport, Rect area);

    /// Where a number waits to be played.
    [[nodiscard]] Rect rest_of(const Viewport& viewport, int number) const;
};

enum class FifteenToken {
    plain,
    next,  ///< Filled in.
    ghost, ///< Where it would go.
};
void draw_fifteen_token(Canvas& canvas, Rect box, int number, FifteenToken look, float zoom = 1);

/// The slate and all around the grid: the message, the players' numbers and the countdown.
void draw_fifteen_surround(Canvas& canvas, const FifteenLayout& layout, const FifteenState& state,
                           Millis play_time);

/// The grid's lines, and each row's, column's and diagonal's sum beyond its end.
void draw_fifteen_grid(Canvas& canvas, const BoardFrame& frame, const FifteenPosition& position);

/// A band behind a line's cells, along the first `reach` of its length.
void draw_fifteen_band(Canvas& canvas, const BoardFrame& frame, Line line, float reach);

} // namespace wonderland
