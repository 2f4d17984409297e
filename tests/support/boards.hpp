#pragma once

#include "engine/base/range.hpp"
#include "engine/grid/line.hpp"
#include "engine/search/board.hpp"
#include "support/property.hpp"

#include <algorithm>
#include <limits>

/// Random boards, and the slow and obvious search that the fast one is held against.

namespace wonderland::test {

inline constexpr Symbol lowest = std::numeric_limits<Symbol>::min();
inline constexpr Symbol highest = std::numeric_limits<Symbol>::max();

/// So few symbols that matches are common.
inline Series any_symbols() {
    return any_of<Series>(
        {{0, 1}, {1, 2, 12}, {-1, 0, 1}, {7}, {127, 128, -128}, {lowest, highest, highest - 1}});
}

inline Series any_series(const Series& symbols, int shortest, int longest) {
    Series series(any_int(shortest, longest));
    std::ranges::generate(series, [&] { return any_of(symbols); });
    return series;
}

/// Often a single row, column or cell.
inline Size any_size() {
    const int rows = std::max(any_int(0, 6), 1);
    return {rows, std::max(any_int(0, 6), 1)};
}

inline Matrix any_matrix(const Series& symbols) {
    Matrix matrix(any_size());
    for (const Cell cell : matrix.cells()) {
        matrix[cell] = any_of(symbols);
    }
    return matrix;
}

inline Board any_board(const Series& symbols) {
    Board board(any_size());
    for (const Cell cell : board.cells()) {
        if (cell == Cell{} || any_int(0, 6) < 6) {
            board[cell] = any_of(symbols);
        }
    }
    return board;
}

/// Every line that spells the series, from every cell in every direction.
template <class T>
std::vector<Line> slow_readings(const Grid<T>& grid, const Series& series) {
    std::vector<Line> lines;
    for (const Cell cell : grid.cells()) {
        for (const Direction direction : all_directions) {
            const Line line{cell, direction, count_of(series)};
            int index = 0;
            while (index < line.length && grid.contains(line.at(index)) &&
                   grid[line.at(index)] == series[index]) {
                ++index;
            }
            if (index == line.length) {
                lines.push_back(line);
            }
        }
    }
    return lines;
}

/// One reading for each set of cells: a palindrome from its earlier end, one cell to the right.
template <class T>
std::vector<Line> slow_places(const Grid<T>& grid, const Series& series) {
    const bool is_palindrome = std::equal(series.begin(), series.end(), series.rbegin());
    auto lines = slow_readings(grid, series);
    std::erase_if(lines, [&](Line line) {
        return line.length == 1 ? line.direction != Direction::right
                                : is_palindrome && line.last() < line.start;
    });
    return lines;
}

inline bool slow_covers(Line line, Cell cell) {
    for (int index = 0; index < line.length; ++index) {
        if (line.at(index) == cell) {
            return true;
        }
    }
    return false;
}

} // namespace wonderland::test
