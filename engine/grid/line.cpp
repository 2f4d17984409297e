#include "engine/grid/line.hpp"

#include <cmath>

namespace wonderland {
namespace {

int steps_between(Cell a, Cell b) {
    return std::max(std::abs(a.row - b.row), std::abs(a.col - b.col));
}

} // namespace

bool Line::covers(Cell cell) const {
    const int steps = steps_between(start, cell);
    return steps < length && at(steps) == cell;
}

std::optional<Line> line_between(Cell first, Cell last) {
    if (first == last) {
        return Line{first};
    }
    const int steps = steps_between(first, last);
    for (const Direction direction : all_directions) {
        if (step(first, direction, steps) == last) {
            return Line{first, direction, steps + 1};
        }
    }
    return std::nullopt;
}

Line snap_drag(Size board, Cell from, GridPoint pointer) {
    const double down = pointer.row - from.row;
    const double across = pointer.col - from.col;

    // The nearest direction is the one along which the pointer has come furthest.
    Direction nearest = Direction::right;
    double furthest = 0;
    double steps = 0;
    for (const Direction direction : all_directions) {
        const Cell offset = offset_of(direction);
        const double step_length = std::hypot(offset.row, offset.col);
        const double distance = (down * offset.row + across * offset.col) / step_length;
        if (distance > furthest) {
            nearest = direction;
            furthest = distance;
            steps = distance / step_length;
        }
    }
    const double room = steps_to_edge(board, from, nearest);
    const int whole_steps = static_cast<int>(std::lround(std::min(steps, room)));
    return whole_steps == 0 ? Line{from} : Line{from, nearest, whole_steps + 1};
}

} // namespace wonderland
