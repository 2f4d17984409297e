#pragma once

#include "engine/games/color_drop/state.hpp"
#include "ui/canvas.hpp"

#include <string_view>

namespace wonderland {

/// The height at which nothing in the scoreboard has to shrink.
[[nodiscard]] float drop_scoreboard_height(const Viewport& viewport);

/// The panel beside the board: what is left to do and to do it with, and what chains are worth.
void draw_drop_scoreboard(Canvas& canvas, Rect box, const DropState& state, Millis play_time);

/// Tells of a dead end, if there is one, and of the `way_out`. It hangs over the top of the sheet,
/// which is where tiles are fewest.
void draw_drop_sign(Canvas& canvas, Rect sheet, const DropState& state, std::string_view way_out);

} // namespace wonderland
