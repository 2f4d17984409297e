#pragma once

#include "engine/games/memory_trail/state.hpp"
#include "ui/board/drawing.hpp"

namespace wonderland {

/// A stone for each number, along a winding path or in a grid, so that a repeated number is plainly
/// two. A grid has column numbers, and the line that is asked about is marked. For a `swap`
/// question a copy slides out and turns over: blank when it is asked, and face up in the working.
/// `since_step` is the time since that question, or the working, came up.
void draw_trail_stones(Canvas& canvas, Rect box, const TrailState& state, Millis play_time,
                       Millis since_step);

/// The working of each question that was answered, over its `words`. Runs close up as time
/// passes from the last answer.
void draw_review(Canvas& canvas, Rect box, const TrailState& state,
                 std::span<const std::string> words, Millis since_answer);

/// A tick or a cross in a disc.
void draw_mark(Canvas& canvas, Point center, float size, bool right);

} // namespace wonderland
