#pragma once

#include "files/print/page.hpp"

#include <cairo.h>

/// Shorthand for Cairo. Stroking and filling use up the path.

namespace wonderland::print {

inline void stroke(cairo_t* cairo, double gray, double width) {
    cairo_set_source_rgb(cairo, gray, gray, gray);
    cairo_set_line_width(cairo, width);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_stroke(cairo);
}

inline void fill(cairo_t* cairo, double gray) {
    cairo_set_source_rgb(cairo, gray, gray, gray);
    cairo_fill(cairo);
}

inline void trace(cairo_t* cairo, Box box) {
    cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
}

inline void trace_rule(cairo_t* cairo, double x, double y, double length) {
    cairo_move_to(cairo, x, y);
    cairo_rel_line_to(cairo, length, 0);
}

} // namespace wonderland::print
