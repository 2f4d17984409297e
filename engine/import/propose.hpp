#pragma once

#include "engine/import/cell_table.hpp"

#include <span>
#include <vector>

/// The first stage: the few ways in which a text could hold a grid. Nothing is decided here.

namespace wonderland {

/// Some lines that may be the rows of a grid.
struct Block {
    int first = 0; ///< As indices: from `first` to before `end`.
    int end = 0;
    RowStyle style = RowStyle::none;
    /// Nothing but a change in the lines' length marks its top or its bottom.
    bool cut_above = false;
    bool cut_below = false;
    bool is_declared = false; ///< It is all that stands under `grid:`.

    friend bool operator==(const Block&, const Block&) = default;
};

struct Proposal {
    Block block;
    CellTable table;
    /// What stands beside the rows, on the same lines.
    std::vector<SourceLine> beside;
    /// Each assumption that it makes: the reader is told of them, and they count against it.
    Diagnostics remarks;
    bool is_plain = true; ///< Its cells are as they are written.
};

/// The largest first, and of one block's readings, the plainest.
[[nodiscard]] std::vector<Proposal> propose(Lines lines);

} // namespace wonderland
