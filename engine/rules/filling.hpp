#pragma once

#include "engine/grid/grid.hpp"

#include <algorithm>
#include <stdexcept>
#include <vector>

namespace wonderland {

/// Whether every cell is 'R', 'G', 'B' or 'Y', and no two that share a side are alike.
/// False for an empty board. It never throws.
[[nodiscard]] bool is_valid_four_neighbor_coloring(const Grid<char>& board);

/// Whether the board is n × n, and has the same n distinct symbols in every row and column.
/// `T` needs `<` and `==`. Throws `std::invalid_argument` for an empty board.
template <class T>
[[nodiscard]] bool is_latin_square(const Grid<T>& board) {
    detail::require_cells(board.size());
    if (board.rows() != board.cols()) {
        return false;
    }
    const auto sorted_line = [&](int line, bool is_row) {
        std::vector<T> symbols;
        symbols.reserve(board.rows());
        for (int along = 0; along < board.rows(); ++along) {
            symbols.push_back(board[is_row ? Cell{line, along} : Cell{along, line}]);
        }
        std::sort(symbols.begin(), symbols.end()); // NOLINT(modernize-use-ranges): it needs `>` too
        return symbols;
    };
    const std::vector<T> symbols = sorted_line(0, true);
    for (int line = 0; line < board.rows(); ++line) {
        if (sorted_line(line, true) != symbols || sorted_line(line, false) != symbols ||
            (line > 0 && symbols[line - 1] == symbols[line])) {
            return false;
        }
    }
    return true;
}

} // namespace wonderland
