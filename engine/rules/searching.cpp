#include "engine/rules/searching.hpp"

#include "engine/search/matcher.hpp"

#include <algorithm>

namespace wonderland {
namespace {

bool lies_along(const Matrix& matrix, Direction direction, const Series& series) {
    detail::require_cells(matrix.size());
    bool found = false;
    Matcher(series).scan_along(matrix, direction, [&](const Match&) { found = true; });
    return found;
}

} // namespace

std::int64_t search_list(const Series& numbers, const Series& series) {
    const Matcher matcher(series);
    const Matrix row = numbers.empty() ? Matrix{} : Matrix::from_rows({numbers});
    std::optional<int> first;
    matcher.scan_along(row, Direction::right, [&](const Match& match) {
        first = first.value_or(std::min(match.line.start.col, match.line.last().col));
    });
    return first.value_or(-1);
}

bool search_rows(const Matrix& matrix, const Series& series) {
    return lies_along(matrix, Direction::right, series);
}

bool search_columns(const Matrix& matrix, const Series& series) {
    return lies_along(matrix, Direction::down, series);
}

bool search_diagonals(const Matrix& matrix, const Series& series) {
    return lies_along(matrix, Direction::down_right, series) ||
           lies_along(matrix, Direction::down_left, series);
}

bool validate_coordinates(const Matrix& matrix, std::int64_t row, std::int64_t col,
                          const Series& series) {
    detail::require_cells(matrix.size());
    // Far outside is as outside as one step outside, which fits in a Cell.
    const Cell cell{static_cast<int>(std::clamp<std::int64_t>(row, -1, matrix.rows())),
                    static_cast<int>(std::clamp<std::int64_t>(col, -1, matrix.cols()))};
    return match_covering(matrix, cell, series).has_value();
}

std::optional<Line> word_search(const Matrix& board, const Series& word) {
    detail::require_cells(board.size());
    std::optional<Line> first;
    // The matcher reads a palindrome only from its earlier end, which is the one that comes first.
    Matcher(word).scan(board, [&](const Match& match) {
        first = std::min(first.value_or(match.line), match.line);
    });
    if (first && first->length == 1) {
        first->direction = all_directions.front();
    }
    return first;
}

} // namespace wonderland
