#pragma once

#include "engine/level/medals.hpp"
#include "ui/render/canvas.hpp"

namespace wonderland {

/// The three medals with their times, side by side. Those better than `reachable` are dimmed.
void draw_medal_times(Canvas& canvas, Rect box, const Medals& medals,
                      Medal reachable = Medal::gold);

} // namespace wonderland
