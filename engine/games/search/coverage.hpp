#pragma once

#include "engine/search/matcher.hpp"

#include <optional>

namespace wonderland {

/// For each cell, a target that covers it, if any does. However long and many the matches are,
/// the time goes with the number of cells.
[[nodiscard]] Grid<std::optional<int>> owners_of_cells(const Board& board, const Matcher& matcher);

} // namespace wonderland
