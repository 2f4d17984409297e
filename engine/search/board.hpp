#pragma once

#include "engine/grid/grid.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace wonderland {

/// What a cell holds. A cell is matched whole: 12 is not a 1 followed by a 2.
using Symbol = std::int64_t;

/// Symbols to be found in consecutive cells.
using Series = std::vector<Symbol>;

/// A grid with a symbol in every cell.
using Matrix = Grid<Symbol>;

/// A grid that may have holes. No match crosses a hole.
using Board = Grid<std::optional<Symbol>>;

} // namespace wonderland
