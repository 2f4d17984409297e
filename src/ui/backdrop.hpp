#pragma once

#include "ui/canvas.hpp"

namespace wonderland {

/// The fairground at night, behind every scene.
void draw_backdrop(Canvas& canvas, Instant now);

} // namespace wonderland
