#pragma once

#include "engine/games/color_drop/state.hpp"
#include "ui/render/canvas.hpp"

#include <string_view>

namespace wonderland {

/// The height at which nothing in the scoreboard has to shrink.
[[nodiscard]] float drop_scoreboard_height(const Viewport& viewport);

/// The panel beside the board: what is left to do and to do it with, and what chains are worth.
/// A `sign`, which tells of a dead end, takes the place of the last, so that it hides no tile.
void draw_drop_scoreboard(Canvas& canvas, Rect box, const DropState& state, Millis play_time,
                          std::string_view sign);

} // namespace wonderland
