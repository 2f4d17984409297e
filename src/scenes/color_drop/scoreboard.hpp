#pragma once

#include "engine/games/color_drop/state.hpp"
#include "ui/canvas.hpp"

namespace wonderland {

/// The height at which nothing in the scoreboard has to shrink.
[[nodiscard]] float drop_scoreboard_height(const Viewport& viewport);

/// The panel beside the board: what is left to do and to do it with, and what chains are worth.
void draw_drop_scoreboard(Canvas& canvas, Rect box, const DropState& state, Millis play_time);

} // namespace wonderland
