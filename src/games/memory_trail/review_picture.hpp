#pragma once

#include "engine/games/memory_trail/state.hpp"
#include "ui/render/canvas.hpp"

namespace wonderland {

/// The working of each question that was answered, over its `words`. Runs close up as time
/// passes from the last answer.
void draw_review(Canvas& canvas, Rect box, const TrailState& state,
                 std::span<const std::string> words, Millis since_answer);

/// A tick or a cross in a disc.
void draw_mark(Canvas& canvas, Point center, float size, bool right);

} // namespace wonderland
