#pragma once

#include "scenes/night/status.hpp"
#include "scenes/park/sketch.hpp"

namespace wonderland {

/// The way in to A Night at the Fair, with the host in its arch. It is always lit.
void draw_gate(Canvas& canvas, const ParkPalette& palette, Rect box, const NightStatus& night,
               RideMotion motion, bool focused);

} // namespace wonderland
