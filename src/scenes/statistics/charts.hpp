#pragma once

#include "scenes/statistics/findings.hpp"
#include "ui/render/canvas.hpp"

/// The charts. `grown` goes from 0 to 1 as one comes into view. With nothing to show, each
/// says what to play.

namespace wonderland {

/// A line over time.
void draw_span_chart(Canvas& canvas, Rect box, const Findings& findings, float grown);
/// A bar for each kind of question.
void draw_question_chart(Canvas& canvas, Rect box, const Findings& findings, float grown);
/// A compass rose, whose longest petal is the slowest direction.
void draw_direction_chart(Canvas& canvas, Rect box, const Findings& findings, float grown);
/// The times tables shaded by time, beside lists of the weakest facts.
void draw_fact_chart(Canvas& canvas, Rect box, const Findings& findings, float grown);

/// In place of a chart: a row of tiles over words.
void draw_invitation(Canvas& canvas, Rect box, std::span<const std::string_view> tiles,
                     Accent accent, std::string_view words);

} // namespace wonderland
