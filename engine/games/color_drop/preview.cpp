#include "engine/games/color_drop/preview.hpp"

#include <utility>

namespace wonderland {
namespace {

bool is_in_row_of_three(const DropBoard& board, Cell cell) {
    int alike = 1;
    for (const Direction way : {Direction::left, Direction::right}) {
        for (Cell next = step(cell, way); board.contains(next) && board[next] == board[cell];
             next = step(next, way)) {
            ++alike;
        }
    }
    return board[cell] != drop_blank && alike >= shortest_vertical_run;
}

} // namespace

DropPreview DropPreview::of(DropBoard board, DropSwap swap) {
    std::swap(board[swap.from], board[swap.to]);
    const DropCascade cascade = DropCascade::of(board);
    DropPreview preview{.swap = swap, .links = Grid<int>(board.size()), .chain = cascade.chain()};
    preview.makes_row = is_in_row_of_three(board, swap.from) || is_in_row_of_three(board, swap.to);

    // The row that each tile began in, followed through the falls.
    Grid<int> origins = make_grid(board.size(), [](Cell cell) { return cell.row; });
    for (int index = 0; index < preview.chain; ++index) {
        const DropLink& link = cascade.links[index];
        origins = make_grid(board.size(), [&](Cell cell) {
            return origins[{cell.row - link.fallen[cell], cell.col}];
        });
        for (const Cell cell : board.cells()) {
            if (link.left[cell] != link.landed[cell]) {
                preview.links[{origins[cell], cell.col}] = index + 1;
                ++preview.tiles;
            }
        }
    }
    return preview;
}

} // namespace wonderland
