#pragma once

#include "games/memory_trail/layout.hpp"
#include "games/memory_trail/words.hpp"

namespace wonderland {

/// What the panel says while the stones show: what is going on, and what will be asked.
void draw_briefing(Canvas& canvas, Rect box, const TrailState& state, const TrailWords& words,
                   Millis play_time);

/// A chip for each question, ticked as it is answered. That of the next is lit if it `is_asked`.
void draw_question_chips(Canvas& canvas, Rect row, const TrailState& state, bool is_asked,
                         Millis since_answer);

} // namespace wonderland
