#pragma once

#include "engine/grid/direction.hpp"
#include "engine/grid/grid.hpp"

#include <algorithm>
#include <limits>
#include <optional>

namespace wonderland {

/// One or more consecutive cells in a row, column or diagonal.
struct Line {
    Cell start;
    Direction direction = Direction::right;
    int length = 1;

    [[nodiscard]] constexpr Cell at(int index) const { return step(start, direction, index); }
    [[nodiscard]] constexpr Cell last() const { return at(length - 1); }
    [[nodiscard]] constexpr Line reversed() const { return {last(), opposite(direction), length}; }
    [[nodiscard]] bool covers(Cell cell) const;

    friend constexpr auto operator<=>(const Line&, const Line&) = default;
};

[[nodiscard]] constexpr Line transposed(Line line) {
    return {transposed(line.start), transposed(line.direction), line.length};
}

/// How many steps lead from a cell of the grid to its edge.
[[nodiscard]] constexpr int steps_to_edge(Size size, Cell from, Direction direction) {
    const auto room = [](int change, int position, int extent) {
        if (change == 0) {
            return std::numeric_limits<int>::max();
        }
        return change > 0 ? extent - 1 - position : position;
    };
    const Cell offset = offset_of(direction);
    return std::min(room(offset.row, from.row, size.rows), room(offset.col, from.col, size.cols));
}

/// The line with these ends, unless they share no row, column or diagonal.
[[nodiscard]] std::optional<Line> line_between(Cell first, Cell last);

/// A position measured in cells: the middle of cell (2, 3) is at row 2.0, column 3.0.
struct GridPoint {
    double row = 0;
    double col = 0;
};

/// The cells from `from` toward `pointer`, snapped to the nearest of the eight directions
/// and cut at the edge, so a wobbly diagonal drag still selects the diagonal.
[[nodiscard]] Line snap_drag(Size board, Cell from, GridPoint pointer);

} // namespace wonderland
