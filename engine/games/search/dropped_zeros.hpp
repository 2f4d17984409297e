#pragma once

#include "engine/games/search/puzzle.hpp"

#include <vector>

namespace wonderland {

/// For each target, how many leading zeros a spreadsheet seems to have taken from it, or 0.
///
/// 0078 saved as 78 is still in the grid, so the only sign is the zeros that lie before it there.
/// One zero before one target is chance. It counts when zeros would bring every one of the list's
/// few shortest targets up to the length of the rest, or when a short target also occurs twice.
[[nodiscard]] std::vector<int> find_dropped_zeros(const Board& board,
                                                  std::span<const Target> targets);

} // namespace wonderland
