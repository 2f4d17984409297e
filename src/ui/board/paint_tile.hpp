#pragma once

#include "ui/render/canvas.hpp"

namespace wonderland {

/// A tile of the paint 'R', 'G', 'B' or 'Y'. Each has a shape and a letter of its own, so that
/// color is not all that tells.
void draw_paint_tile(Canvas& canvas, Rect box, char paint, float opacity = 1, float zoom = 1);

} // namespace wonderland
