#pragma once

#include "engine/games/search/puzzle.hpp"
#include "engine/search/matcher.hpp"

#include <optional>
#include <span>
#include <vector>

/// What the matcher can tell of where targets lie: on a board, and inside one another.

namespace wonderland {

/// For each cell, a target that covers it, if any does. However long and many the matches are,
/// the time goes with the number of cells.
[[nodiscard]] Grid<std::optional<int>> owners_of_cells(const Board& board, const Matcher& matcher);

/// Which of the series the board holds.
[[nodiscard]] std::vector<bool> find_held(std::span<const Series> series, const Board& board);

/// For each target, another that it lies inside, forward or reversed. Of two that are the same
/// or each other's reverse, the later lies inside the earlier. `matcher` is the targets' own.
[[nodiscard]] std::vector<std::optional<int>>
find_enclosing_targets(std::span<const Series> targets, const Matcher& matcher);

/// For each target, how many leading zeros a spreadsheet seems to have taken from it, or 0.
///
/// 0078 saved as 78 is still in the grid, so the only sign is the zeros that lie before it there.
/// One zero before one target is chance. It counts when zeros would bring every one of the list's
/// few shortest targets up to the length of the rest, or when a short target also occurs twice.
[[nodiscard]] std::vector<int> find_dropped_zeros(const Board& board,
                                                  std::span<const Target> targets);

} // namespace wonderland
