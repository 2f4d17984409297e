#pragma once

#include "engine/games/memory_trail/state.hpp"
#include "ui/render/canvas.hpp"

namespace wonderland {

/// The winding path with a stone for each number, so that a repeated number is plainly two.
void draw_trail(Canvas& canvas, Rect box, const TrailState& state, Millis play_time);

/// One stone, with the face that it has now. A letter's is square, so that O is not taken for 0.
/// While an animation resizes it, its box is `stretch` times the size at which it will rest.
void draw_trail_stone(Canvas& canvas, Rect box, const TrailState& state, int index,
                      Millis play_time, float stretch = 1);

} // namespace wonderland
