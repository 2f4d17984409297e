#include "engine/rules/vertical_runs.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace wonderland {
namespace {

void require_colors(const Grid<char>& board) {
    if (board.size().area() == 0) {
        throw std::invalid_argument("the board is empty");
    }
    for (const Cell cell : board.cells()) {
        if (const char tile = board[cell];
            tile != 'R' && tile != 'G' && tile != 'B' && tile != ' ') {
            throw std::invalid_argument(
                fmt::format(R"(the cell at row {}, column {} is not "R", "G", "B" or " ")",
                            cell.row, cell.col));
        }
    }
}

} // namespace

void blank_vertical_sequences(Grid<char>& board) {
    require_colors(board);
    for (int col = 0; col < board.cols(); ++col) {
        int top = 0;
        for (int end = 1; end <= board.rows(); ++end) {
            if (end < board.rows() && board[{end, col}] == board[{top, col}]) {
                continue;
            }
            if (end - top >= shortest_vertical_run) {
                for (int row = top; row < end; ++row) {
                    board[{row, col}] = ' ';
                }
            }
            top = end;
        }
    }
}

} // namespace wonderland
