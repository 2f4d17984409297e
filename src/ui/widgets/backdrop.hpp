#pragma once

#include "ui/render/canvas.hpp"

namespace wonderland {

/// The fairground at night, behind every scene.
void draw_backdrop(Canvas& canvas, Instant now);

} // namespace wonderland
