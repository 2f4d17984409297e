#pragma once

#include "files/print/layout.hpp"

namespace wonderland::print {

/// The words at the top of a panel.
struct Heading {
    std::string caption;   ///< "Puzzle 3 · easy". If it is empty, there is no rule under it.
    std::string reference; ///< "Answer on page 12"
    std::string title;
    std::string pupil; ///< For the name line, if the panel has one.
};

void draw_panel(Surface& surface, const Sheet& sheet, const Panel& panel, const Heading& heading,
                const Style& style, Box area);

void draw_footer(Surface& surface, const PrintOptions& options, int page_number);

/// Fails if the title is too long for a page.
[[nodiscard]] Result<void> draw_cover(Surface& surface, const PrintOptions& options,
                                      std::string_view subtitle);

} // namespace wonderland::print
