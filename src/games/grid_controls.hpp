#pragma once

#include "engine/base/range.hpp"
#include "engine/grid/grid.hpp"
#include "ui/imgui/form.hpp"

/// What the searches' editor and the grid editor share.

namespace wonderland {

/// In reading order, and round from the last cell to the first.
[[nodiscard]] inline Cell cell_after(Size size, Cell cell, int by) {
    return size.cell_at((cell.row * size.cols + cell.col + by + size.area()) % size.area());
}

/// A stepper for a number, which gives it back unless a step took it elsewhere in the range.
inline int step_number(Form& form, std::string_view label, int number, Range range) {
    const int step = form.stepper(label, phrase("{}", number));
    return step == 0
               ? number
               : static_cast<int>(std::clamp<std::int64_t>(number + step, range.low, range.high));
}

inline Size step_size(Form& form, Size size, Range sides) {
    return {step_number(form, "Rows", size.rows, sides),
            step_number(form, "Columns", size.cols, sides)};
}

} // namespace wonderland
