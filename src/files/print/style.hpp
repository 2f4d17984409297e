#pragma once

#include "files/print/page.hpp"

namespace wonderland::print {

struct Font {
    enum class Face { regular, medium, bold, display };

    Face face = Face::regular;
    double size = 0;
};

/// The type for one share of a page, and the spaces that go with it.
struct Style {
    Font caption;
    Font title;
    Font note;
    Font item;
    Font::Face cell_face = Font::Face::medium;

    /// Sizes of the type in the cells.
    double smallest_cell = 0;    ///< Below this, a board is refused.
    double comfortable_cell = 0; ///< A board doesn't shrink below this to share a page.
    double largest_cell = 0;

    [[nodiscard]] double gap() const { return item.size * 1.4; }
    [[nodiscard]] double caption_height() const { return caption.size * 2.2; }
    [[nodiscard]] double tick_width() const { return item.size * 1.35; }
    [[nodiscard]] double blank_width() const { return item.size * 5.5; }
};

[[nodiscard]] constexpr Style style_of(Share share, bool large_print) {
    using enum Font::Face;
    if (large_print) {
        return {{medium, 14}, {display, 26}, {medium, 16}, {bold, 16}, bold, 14, 16, 44};
    }
    switch (share) {
    case Share::quarter:
        return {{medium, 7}, {display, 14}, {regular, 8}, {medium, 8.5}, medium, 7, 7, 20};
    case Share::half:
        return {{medium, 8}, {display, 19}, {regular, 9.5}, {medium, 10.5}, medium, 8, 8, 24};
    case Share::whole:
        break;
    }
    return {{medium, 9}, {display, 28}, {regular, 11.5}, {medium, 13}, medium, 7, 10, 36};
}

/// Shades of gray, from 0 for black. There is no color and no transparency to print badly.
namespace ink {
inline constexpr double black = 0;
inline constexpr double quiet = 0.3;
inline constexpr double faint = 0.45;
inline constexpr double rule = 0.75;
inline constexpr double shade = 0.91;
inline constexpr double white = 1;
} // namespace ink

} // namespace wonderland::print
