#pragma once

#include "engine/import/cell_table.hpp"

#include <optional>
#include <span>
#include <vector>

/// The third step: every stretch of a file that could be its grid.

namespace wonderland {

struct Candidate {
    int first = 0; ///< The lines it takes up, as indices: from `first` to before `end`.
    int end = 0;
    CellTable table;
    /// What stands beside the rows, on the same lines.
    std::vector<SourceLine> beside;
    /// What the reader should be told if this is the grid.
    Diagnostics remarks;
    bool separated = false;
    /// Nothing but a change in the lines' length marks its top or its bottom.
    bool cut_above = false;
    bool cut_below = false;
    bool cuts_one_line = false;
};

/// The likeliest few. `size` is what the file says of its grid, if anything.
[[nodiscard]] std::vector<Candidate> find_candidates(std::span<const SourceLine> lines,
                                                     std::optional<Size> size);

/// The lines from `first` to before `end` as a grid, whatever they look like.
[[nodiscard]] Candidate declared_candidate(std::span<const SourceLine> lines, int first, int end);

} // namespace wonderland
