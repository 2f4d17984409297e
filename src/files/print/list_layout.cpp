#include "files/print/list_layout.hpp"

#include "engine/base/range.hpp"
#include "files/print/text.hpp"

#include <algorithm>
#include <numeric>

namespace wonderland::print {
namespace {

// In units of the list's type size.
constexpr double wrapping_width = 18; ///< Longer items wrap, where that makes room for a column.
constexpr double leading = 0.45;

/// In points. It keeps rounding from wrapping a line or spilling a column.
constexpr double slack = 0.25;

} // namespace

double trimmings_width(const SheetItem& item, const Style& style) {
    return (item.kind == SheetItem::Kind::plain ? 0 : style.tick_width()) +
           (item.kind == SheetItem::Kind::to_answer ? style.blank_width() : 0);
}

ListLayout::ListLayout(std::span<const SheetItem> items, const Style& style, double width)
    : gap_(style.gap()) {
    for (const SheetItem& item : items) {
        natural_width_ = std::max(natural_width_, Text(item.text, style.item).width() +
                                                      trimmings_width(item, style) + slack);
    }
    const double wanted = std::min(natural_width_, wrapping_width * style.item.size);
    const int count = std::max(count_of(items), 1);
    const int most =
        std::clamp(static_cast<int>((width + gap_ + slack) / (wanted + gap_)), 1, count);
    // Six items in five columns would need two rows, and two rows need only three columns.
    const int rows = (count + most - 1) / most;
    columns_ = (count + rows - 1) / rows;
    column_width_ = std::min((width + gap_) / columns_ - gap_, natural_width_ + gap_);
    for (const SheetItem& item : items) {
        const Text text(item.text, style.item, column_width_ - trimmings_width(item, style));
        heights_.push_back(text.height() + leading * style.item.size);
    }
}

std::vector<PlacedItem> ListLayout::place(int first, Box area) const {
    area.height = std::min(area.height + slack, even_height(first));
    area.x += (area.width - (columns_ * (column_width_ + gap_) - gap_)) / 2;
    return fill(first, area);
}

std::vector<PlacedItem> ListLayout::fill(int first, Box area) const {
    std::vector<PlacedItem> placed;
    int index = first;
    for (int column = 0; column < columns_; ++column) {
        for (double y = 0; index < count_of(heights_) && y + heights_[index] <= area.height;
             ++index) {
            placed.push_back({index,
                              {area.x + column * (column_width_ + gap_), area.y + y, column_width_,
                               heights_[index]}});
            y += heights_[index];
        }
    }
    return placed;
}

double ListLayout::even_height(int first) const {
    double too_low = 0;
    double enough = std::accumulate(heights_.begin() + first, heights_.end(), slack);
    while (enough - too_low > slack) {
        const double height = (too_low + enough) / 2;
        const bool holds_all =
            first + count_of(fill(first, {.height = height})) == count_of(heights_);
        (holds_all ? enough : too_low) = height;
    }
    return enough;
}

} // namespace wonderland::print
