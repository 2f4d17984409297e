#pragma once

#include "engine/grid/line.hpp"
#include "engine/search/board.hpp"

#include <cstdint>
#include <optional>

/// A series matches forward or reversed, in consecutive cells, and never wraps round an edge.
/// Each function throws `std::invalid_argument` for an empty series or an empty matrix.

namespace wonderland {

/// The index of the leftmost cell of the first match, or -1.
[[nodiscard]] std::int64_t search_list(const Series& numbers, const Series& series);

[[nodiscard]] bool search_rows(const Matrix& matrix, const Series& series);

[[nodiscard]] bool search_columns(const Matrix& matrix, const Series& series);

/// Both slopes count, and so do the short diagonals in the corners.
[[nodiscard]] bool search_diagonals(const Matrix& matrix, const Series& series);

/// Whether some match covers the cell; false for a cell outside the matrix.
/// The cost depends on the series' length alone.
[[nodiscard]] bool validate_coordinates(const Matrix& matrix, std::int64_t row, std::int64_t col,
                                        const Series& series);

/// The first line that spells the word from its start: by start cell in reading order, and then in
/// the order of `Direction`. So a word of one letter runs up-left. Letters are code points, and are
/// compared exactly.
[[nodiscard]] std::optional<Line> word_search(const Matrix& board, const Series& word);

} // namespace wonderland
