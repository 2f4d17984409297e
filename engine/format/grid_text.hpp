#pragma once

#include "engine/base/result.hpp"
#include "engine/format/document.hpp"
#include "engine/grid/grid.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Grids as every game's levels write them.

namespace wonderland {

/// A row's cells as views into it. A row with no separator is one cell per character.
[[nodiscard]] std::vector<std::string_view> split_cells(std::string_view row);

/// Splits each line into cells, and reports the rows whose length differs from the usual one.
[[nodiscard]] std::optional<Grid<std::string_view>> read_cells(const Entry& entry,
                                                               Diagnostics& diagnostics);

/// Reads each cell with `read_cell`, which gives a `Result<T>`, and reports every one that fails.
/// A grid with more rows or columns than `largest` is refused.
template <class T, class ReadCell>
[[nodiscard]] std::optional<Grid<T>> read_grid(const Entry& entry, Size largest,
                                               Diagnostics& diagnostics, ReadCell read_cell) {
    const auto texts = read_cells(entry, diagnostics);
    if (!texts) {
        return std::nullopt;
    }
    if (texts->rows() > largest.rows || texts->cols() > largest.cols) {
        diagnostics.error(entry.at,
                          "this grid is {}x{}, and this game takes at most {}x{}: make it smaller",
                          texts->rows(), texts->cols(), largest.rows, largest.cols);
        return std::nullopt;
    }
    const int errors_before = diagnostics.error_count();
    Grid<T> grid(texts->size());
    for (const Cell cell : grid.cells()) {
        if (Result<T> value = read_cell((*texts)[cell])) {
            grid[cell] = std::move(*value);
        } else {
            diagnostics.error(entry.lines[cell.row].position_of((*texts)[cell]), "{}",
                              value.error());
        }
    }
    return diagnostics.error_count() == errors_before ? std::optional(std::move(grid))
                                                      : std::nullopt;
}

/// Where a grid stands in a level's text, for later messages.
struct GridSource {
    Position at;
    Grid<Position> cells; ///< Empty for a generated grid.

    [[nodiscard]] Position of(Cell cell) const { return cells.contains(cell) ? cells[cell] : at; }
};

/// `read_cells` must accept the entry.
[[nodiscard]] GridSource source_of(const Entry& entry);

/// The lines of a grid's entry, with the columns aligned.
[[nodiscard]] std::vector<std::string> write_cells(const Grid<std::string>& cells);

} // namespace wonderland
