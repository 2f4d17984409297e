#pragma once

#include "engine/grid/grid.hpp"
#include "engine/import/rows.hpp"

#include <optional>
#include <span>
#include <vector>

namespace wonderland {

/// Lines that may be a grid, before their cells are read.
struct Stretch {
    int first = 0;
    int end = 0;
    RowStyle style = RowStyle::none;
    bool cut_above = false;
    bool cut_below = false;
    bool cuts_one_line = false;
    /// A blank line that it reaches across, though its other rows have none between them.
    std::optional<int> gap;
};

/// The stretches worth trying as the grid, those with the most cells first. `size` is the one that
/// the file states, if it does.
[[nodiscard]] std::vector<Stretch> find_stretches(std::span<const SourceLine> lines,
                                                  std::optional<Size> size);

} // namespace wonderland
