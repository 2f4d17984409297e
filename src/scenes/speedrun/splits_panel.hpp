#pragma once

#include "engine/speedrun/splits.hpp"
#include "ui/render/canvas.hpp"

#include <optional>
#include <string>

namespace wonderland {

/// A difference cut to tenths of a second, or below one second to hundredths: "-0.08", "+1:02.4".
[[nodiscard]] std::string format_lead(Millis delta);

/// The timer with the run's splits below it. Of many levels, it shows those around the current one.
/// Gives the part of the box that it left free. `marks` is the text of the run's marks.
Rect draw_splits(Canvas& canvas, Rect box, const Run& run, const Splits& splits,
                 std::string_view marks, Instant now);

/// The same in two parts, for an upright window: the timer, and the splits that fit in a low box.
void draw_run_clock(Canvas& canvas, Rect box, const Run& run, const Splits& splits,
                    std::string_view marks, Instant now);
void draw_latest_splits(Canvas& canvas, Rect box, const Run& run, const Splits& splits);

[[nodiscard]] float race_height(const Viewport& viewport, std::string_view rival);
/// Two bars: how far the runner has come, and how far the ghost had by this time. Above them is the
/// name of the rival, which is empty for the runner's own ghost.
void draw_race(Canvas& canvas, Rect box, double own, double ghost, std::string_view rival);

} // namespace wonderland
