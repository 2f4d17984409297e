#pragma once

#include "engine/run/playthrough.hpp"
#include "scenes/route.hpp"
#include "ui/render/canvas.hpp"

namespace wonderland {

[[nodiscard]] float timer_panel_height(const Viewport& viewport);

/// The running time, the medal that is still in reach, and the time to beat.
void draw_timer_panel(Canvas& canvas, Rect box, const Playthrough& play, const Medals& medals,
                      const PlayResult& result, Instant now);

/// The same for a play that has only a par, and no medals.
void draw_par_panel(Canvas& canvas, Rect box, const Playthrough& play, Millis par, Instant now);

/// What stands in its place in relaxed play: how far it has come, and no time.
void draw_relaxed_panel(Canvas& canvas, Rect box, const Playthrough& play);

/// What stands in its place in a match, which has no timer. An upright window has no room for it.
void draw_rules_panel(Canvas& canvas, Rect box, std::string_view rules);

} // namespace wonderland
