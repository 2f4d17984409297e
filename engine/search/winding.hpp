#pragma once

#include "engine/search/board.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

/// Targets that bend.

namespace wonderland {

/// Cells of which each shares a side with the one before, and none comes twice.
using WindingPath = std::vector<Cell>;

[[nodiscard]] bool share_a_side(Cell one, Cell other);

/// What the cells spell. Nothing unless they are a path, with no hole in it, on this board.
[[nodiscard]] std::optional<Series> read_path(const Board& board, std::span<const Cell> cells);

struct FoundPaths {
    /// Each reads as the series does. One that does so both ways runs from its earlier end.
    std::vector<WindingPath> paths;
    /// How often a cell went on with the series, on the way to a path or not.
    std::int64_t steps = 0;
    /// It ran out of steps, so there may be more.
    bool gave_up = false;
};

/// The first `most` paths that spell the series, in the reading order of their starts. A board of
/// one symbol has too many false trails for any search, so it gives up after `most_steps`.
[[nodiscard]] FoundPaths find_paths(const Board& board, const Series& series, int most,
                                    std::int64_t most_steps = 1'000'000);

} // namespace wonderland
