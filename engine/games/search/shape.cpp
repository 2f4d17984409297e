#include "engine/games/search/shape.hpp"

#include <cstdlib>

namespace wonderland {
namespace {

/// A shape is drawn on a square from -100 to 100 with y pointing down. All are mirror images
/// of themselves, so only the right half is described.
bool is_inside(Shape shape, int x, int y) {
    const auto in_disc = [&](int center_x, int center_y, int radius) {
        return (x - center_x) * (x - center_x) + (y - center_y) * (y - center_y) <= radius * radius;
    };
    // Whether the point is on the right of the way from (x1, y1) to (x2, y2), as seen on screen.
    const auto right_of = [&](int x1, int y1, int x2, int y2) {
        return (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1) >= 0;
    };
    switch (shape) {
    case Shape::rectangle:
        break;
    case Shape::circle:
        return in_disc(0, 0, 100);
    case Shape::diamond:
        return x + std::abs(y) <= 104;
    case Shape::triangle:
        return right_of(6, -100, 106, 100);
    case Shape::cross:
        return x <= 42 || std::abs(y) <= 42;
    case Shape::ring:
        return in_disc(0, 0, 100) && !in_disc(0, 0, 36);
    case Shape::heart:
        return in_disc(47, -45, 54) || (y >= -25 && right_of(100, -15, 4, 100));
    case Shape::star: {
        const bool spire_and_legs = right_of(2, -110, 76, 106) && right_of(76, 106, 0, 62);
        const bool arms = y >= -42 && right_of(112, -42, 0, 62);
        return spire_and_legs || arms;
    }
    }
    return true;
}

} // namespace

Mask mask_of(Shape shape, Size size) {
    const auto middle = [](int index, int count) { return (2 * index + 1 - count) * 100 / count; };
    return make_grid(size, [&](Cell cell) {
        return shape == Shape::rectangle ||
               is_inside(shape, std::abs(middle(cell.col, size.cols)), middle(cell.row, size.rows));
    });
}

Cell nearest_symbol(const Board& board, Cell to) {
    const auto distance = [&](Cell cell) {
        return std::abs(cell.row - to.row) + std::abs(cell.col - to.col);
    };
    std::optional<Cell> nearest;
    for (const Cell cell : board.cells()) {
        if (board[cell] && (!nearest || distance(cell) < distance(*nearest))) {
            nearest = cell;
        }
    }
    return nearest.value_or(Cell{});
}

} // namespace wonderland
