#include "files/print/layout.hpp"

#include <algorithm>
#include <cmath>

/// A page's margins, its halves and quarters, and the type for each.

namespace wonderland::print {
namespace {

constexpr double page_margin = 42;
constexpr double book_outer_margin = 36;
constexpr double gap_between_shares = 26;
constexpr double footer_height = 18;

Style usual_style(Share share, bool large_print) {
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

} // namespace

Share share_for(int per_page, const PrintOptions& options) {
    if (per_page >= quarters_per_page && !options.large_print) {
        return Share::quarter;
    }
    return per_page > 1 ? Share::half : Share::whole;
}

int take_place(int& quarters_used, Share share) {
    const int size = static_cast<int>(share);
    const int start = (quarters_used + size - 1) / size * size;
    quarters_used = start + size;
    return start;
}

Box footer_box(const PrintOptions& options, int page_number) {
    const double inner = options.gutter.value_or(page_margin);
    const double outer = options.gutter ? book_outer_margin : page_margin;
    return {is_right_hand(page_number) ? inner : outer,
            options.paper.height - page_margin - footer_height / 2,
            options.paper.width - inner - outer, footer_height};
}

Box share_box(const PrintOptions& options, Share share, int quarter, int page_number) {
    constexpr double gap = gap_between_shares;
    const Box footer = footer_box(options, page_number);
    Box box{footer.x, page_margin, footer.width, footer.y - gap / 2 - page_margin};
    if (share != Share::whole) {
        box.height = (box.height - gap) / 2;
        box.y += quarter >= 2 ? box.height + gap : 0;
    }
    if (share == Share::quarter) {
        box.width = (box.width - gap) / 2;
        box.x += quarter % 2 == 1 ? box.width + gap : 0;
    }
    return box;
}

Style style_of(Share share, const PrintOptions& options) {
    constexpr double smallest_type = 7;
    Style style = usual_style(share, options.large_print);
    style.fills = options.gutter.has_value();
    if (style.fills && !options.large_print) {
        const double scale = std::clamp(options.paper.width / a4_paper.width, 0.6, 1.0);
        if (share == Share::half) {
            style.comfortable_cell = smallest_type;
        }
        style.title.size = std::round(style.title.size * scale * 0.9);
        for (Font* font : {&style.caption, &style.note, &style.item}) {
            font->size =
                std::max(std::round(font->size * std::max(scale, 0.82) * 2) / 2, smallest_type);
        }
    }
    return style;
}

} // namespace wonderland::print
