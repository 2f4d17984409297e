#pragma once

#include "engine/grid/grid.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

/// Rectangles of a matrix whose cells sum to 0. Sums are exact for any cells.
/// The searches throw `std::invalid_argument` for an empty matrix.

namespace wonderland {

/// A rectangle of cells, with both corners included. They compare in reading order.
struct SubRect {
    Cell first; ///< The top left.
    Cell last;  ///< The bottom right.

    /// From any two opposite corners.
    [[nodiscard]] static constexpr SubRect between(Cell a, Cell b) {
        return {{std::min(a.row, b.row), std::min(a.col, b.col)},
                {std::max(a.row, b.row), std::max(a.col, b.col)}};
    }

    [[nodiscard]] constexpr Size size() const {
        return {last.row - first.row + 1, last.col - first.col + 1};
    }
    [[nodiscard]] constexpr bool contains(Cell cell) const {
        return size().contains({cell.row - first.row, cell.col - first.col});
    }

    friend constexpr auto operator<=>(SubRect, SubRect) = default;
};

/// How many rectangles, single cells included, sum to 0. It takes O(short side² × long side),
/// however many there are.
[[nodiscard]] std::int64_t zero_rect_count(const Grid<std::int64_t>& matrix);

/// Those rectangles, in reading order. Of more than `most`, it gives that many and stops.
[[nodiscard]] std::vector<SubRect> zero_rect_list(const Grid<std::int64_t>& matrix, int most);

} // namespace wonderland
