#pragma once

#include "engine/games/memory_trail/state.hpp"
#include "ui/render/canvas.hpp"

namespace wonderland {

/// A grid of stones under its column numbers, with the line that is asked about marked. For a
/// `swap` question a copy slides out and turns over: blank when it is asked, and face up in the
/// working. `since_step` is the time since that question, or the working, came up.
void draw_trail_grid(Canvas& canvas, Rect box, const TrailState& state, Millis play_time,
                     Millis since_step);

} // namespace wonderland
