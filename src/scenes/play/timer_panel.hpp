#pragma once

#include "engine/run/playthrough.hpp"
#include "store/progress.hpp"
#include "ui/canvas.hpp"

namespace wonderland {

[[nodiscard]] float timer_panel_height(const Viewport& viewport);

/// The running time, the medal that is still in reach, and the time to beat.
void draw_timer_panel(Canvas& canvas, Rect box, const Playthrough& play, const Record& record,
                      Instant now);

/// What stands in its place in a match, which has no timer.
void draw_rules_panel(Canvas& canvas, Rect box, std::string_view rules);

} // namespace wonderland
