#pragma once

#include "files/print/layout.hpp"

#include <cairo.h>

namespace wonderland::print {

/// Draws a sheet's frame, capsules and cells.
void draw_board(cairo_t* cairo, const Sheet& sheet, const PlacedBoard& board, Font::Face face);

} // namespace wonderland::print
