#pragma once

#include "engine/print/paper.hpp"
#include "files/print/style.hpp"

#include <span>
#include <vector>

namespace wonderland::print {

struct PlacedItem {
    int index = 0;
    Box box; ///< With its tick box and its line to write on.
};

/// The width of an item that is not its text.
[[nodiscard]] double trimmings_width(const SheetItem& item, const Style& style);

/// A sheet's list, measured for as many columns as suit a width.
class ListLayout {
public:
    ListLayout(std::span<const SheetItem> items, const Style& style, double width);

    /// The width that its widest item would have on one line.
    [[nodiscard]] double natural_width() const { return natural_width_; }
    /// The height of all of it, in columns as even as can be.
    [[nodiscard]] double height() const { return even_height(0); }

    /// Places the items from `first` on, down one column after another, as far as they fit.
    [[nodiscard]] std::vector<PlacedItem> place(int first, Box area) const;

private:
    [[nodiscard]] std::vector<PlacedItem> fill(int first, Box area) const;
    [[nodiscard]] double even_height(int first) const;

    double gap_;
    double natural_width_ = 0;
    double column_width_ = 0;
    int columns_ = 1;
    std::vector<double> heights_;
};

} // namespace wonderland::print
