#pragma once

#include "ui/render/canvas.hpp"

namespace wonderland {

/// A chess knight with a carousel horse's mane, filling a square.
void draw_knight_piece(Canvas& canvas, Rect square, bool faces_right);

} // namespace wonderland
