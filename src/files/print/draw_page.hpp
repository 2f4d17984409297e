#pragma once

#include "files/print/layout.hpp"

#include <cairo.h>

#include <string>
#include <string_view>

namespace wonderland::print {

/// The words at the top of a panel.
struct Heading {
    std::string caption;   ///< "Puzzle 3 · easy"
    std::string reference; ///< "Answer on page 12"
    std::string title;
};

void draw_panel(cairo_t* cairo, const Sheet& sheet, const Panel& panel, const Heading& heading,
                const Style& style, Box area);

void draw_footer(cairo_t* cairo, const PrintOptions& options, int page_number);

/// Fails if the title is too long for a page.
[[nodiscard]] Result<void> draw_cover(cairo_t* cairo, const PrintOptions& options,
                                      std::string_view subtitle);

} // namespace wonderland::print
