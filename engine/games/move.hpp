#pragma once

#include "engine/grid/grid.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

/// One thing a player does, as a line of text. Mouse, keyboard, solver and test all make their
/// moves in this form, so playing exercises the same path that a recording would.
using Move = std::string;

/// The usual form of a move on a board: a verb, the row and column of each cell, and perhaps a
/// value. `swap 2 3 2 4`, `put 0 1 7`.
struct BoardMove {
    std::string_view verb;
    std::vector<Cell> cells;
    std::optional<int> value;

    /// Nothing if the text has another form, or names a cell that is off the board.
    /// The verb is a view into `move`.
    [[nodiscard]] static std::optional<BoardMove> parse(std::string_view move, Size board);

    /// Whether it has this verb and this many cells, and no value.
    [[nodiscard]] bool is(std::string_view wanted, std::size_t cell_count) const {
        return verb == wanted && cells.size() == cell_count && !value;
    }

    [[nodiscard]] Move text() const;
};

} // namespace wonderland
