#pragma once

#include "engine/games/memory_trail/state.hpp"
#include "ui/canvas.hpp"

namespace wonderland {

/// The winding path with a stone for each number, so that a repeated number is plainly two.
void draw_trail(Canvas& canvas, Rect box, const TrailState& state, Millis play_time);

/// The working of each question that was answered, one below the other.
void draw_review(Canvas& canvas, Rect box, const TrailState& state);

/// A tick or a cross in a disc.
void draw_mark(Canvas& canvas, Point center, float size, bool right);

} // namespace wonderland
