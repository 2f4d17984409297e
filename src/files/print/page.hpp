#pragma once

#include "files/print/options.hpp"

/// The geometry of a page. All lengths are in points, from its top left.

namespace wonderland::print {

struct Box {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
};

/// How much of a page something takes, in quarters. Halves lie one above the other.
enum class Share { quarter = 1, half = 2, whole = 4 };

inline constexpr int quarters_per_page = 4;

[[nodiscard]] constexpr int quarters_in(Share share) {
    return static_cast<int>(share);
}

[[nodiscard]] Box page_box(PaperSize paper);

/// The strip for the page number.
[[nodiscard]] Box footer_box(PaperSize paper);

/// The share of a page that begins at one of its quarters, counted from 0 in reading order.
[[nodiscard]] Box share_box(PaperSize paper, Share share, int quarter = 0);

} // namespace wonderland::print
