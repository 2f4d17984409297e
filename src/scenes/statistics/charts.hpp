#pragma once

#include "scenes/statistics/findings.hpp"
#include "ui/render/canvas.hpp"

/// The three charts. `grown` goes from 0 to 1 as one comes into view. With nothing to show, each
/// says what to play.

namespace wonderland {

/// A line over time.
void draw_span_chart(Canvas& canvas, Rect box, const Findings& findings, float grown);
/// A bar for each kind of question.
void draw_question_chart(Canvas& canvas, Rect box, const Findings& findings, float grown);
/// A compass rose, whose longest petal is the slowest direction.
void draw_direction_chart(Canvas& canvas, Rect box, const Findings& findings, float grown);

} // namespace wonderland
