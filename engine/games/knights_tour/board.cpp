#include "engine/games/knights_tour/board.hpp"

#include "engine/base/range.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

namespace wonderland {

TourBoard::TourBoard(Size size)
    : numbers_(size), hops_(size), squares_(size.area() + 2), upcoming_(size.area() + 2) {
    constexpr std::array<Cell, 8> clockwise{
        {{-2, 1}, {-1, 2}, {1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}}};
    for (const Cell from : CellsOf{size}) {
        Hops& hops = hops_[from];
        for (const Cell offset : clockwise) {
            if (const Cell to{from.row + offset.row, from.col + offset.col}; size.contains(to)) {
                hops.squares[hops.count++] = to;
            }
        }
    }
}

void TourBoard::pin(Cell square, int step) {
    numbers_[square] = step;
    squares_[step] = square;
    ++waypoint_count_;
    for (int before = step - 1; before >= 0 && upcoming_[before].value_or(step) >= step; --before) {
        upcoming_[before] = step;
    }
}

bool TourBoard::suits_color(Cell square, int step) const {
    return last_step() % 2 == 0 || knight_colors_agree({}, square, step - 1);
}

int fewest_knight_hops(Cell from, Cell to) {
    const int down = std::abs(to.row - from.row);
    const int across = std::abs(to.col - from.col);
    if (down + across == 1) {
        return 3;
    }
    if (down == 2 && across == 2) {
        return 4;
    }
    // A hop covers at most two squares one way, and three in all.
    const int hops = std::max((std::max(down, across) + 1) / 2, (down + across + 2) / 3);
    return knight_colors_agree(from, to, hops) ? hops : hops + 1;
}

std::optional<std::string> why_no_tour_fits(Size size) {
    const int narrow = std::min(size.rows, size.cols);
    const int wide = std::max(size.rows, size.cols);
    if (narrow < 3 && wide > 1) {
        return fmt::format("a {}x{} board has no tour, as a knight can't reach all of its squares: "
                           "make it at least 3x4",
                           size.rows, size.cols);
    }
    if ((narrow == 3 && (wide == 3 || wide == 5 || wide == 6)) || (narrow == 4 && wide == 4)) {
        return fmt::format("a {}x{} board has no tour, wherever the knight starts: use 3x4, or "
                           "3x7, 4x5 or anything larger",
                           size.rows, size.cols);
    }
    return std::nullopt;
}

Grid<std::int64_t> number_tour(Size size, const TourPath& path) {
    Grid<std::int64_t> steps(size);
    for (int index = 0; index < count_of(path); ++index) {
        steps[path[index]] = index + 1;
    }
    return steps;
}

} // namespace wonderland
