#pragma once

#include "engine/format/diagnostics.hpp"
#include "engine/grid/grid.hpp"

#include <string>
#include <string_view>
#include <vector>

/// A level's grids as an editor sees them: cells of text, whether or not the game can read them.

namespace wonderland {

using TextCells = Grid<std::string>;

/// How the lines under one key are cut into grids.
struct GridStack {
    int rows_each = 0;         ///< With 0, any number.
    bool ends_at_gaps = false; ///< A blank line or a comment ends a grid.
};

struct TextGrid {
    TextCells cells; ///< Short rows are made up with `blank`.
    Grid<Position> places;
    /// Where its rows stand. There is one alone if they share a line, with `/` between them.
    std::vector<Position> lines;
    bool is_one_line = false;
};

[[nodiscard]] std::vector<TextGrid> grids_in(std::string_view text, std::string_view key,
                                             std::string_view blank, GridStack stack = {});

// In each of these, `grid` is one that `grids_in` found in the same text.

/// It rewrites only the rows that differ.
[[nodiscard]] std::string with_cells(std::string_view text, const TextGrid& grid,
                                     const TextCells& cells);
[[nodiscard]] std::string with_grid_repeated(std::string_view text, const TextGrid& grid);
[[nodiscard]] std::string without_grid(std::string_view text, const TextGrid& grid);

/// Cut or stretched at the right, and at the bottom or else the top.
[[nodiscard]] TextCells resized(const TextCells& cells, Size size, std::string_view blank,
                                bool at_top = false);

} // namespace wonderland
