#pragma once

#include "engine/format/document.hpp"
#include "engine/games/color_drop/board.hpp"

#include <optional>
#include <vector>

/// The two blocks of a Color Drop level. Each reader reports all that is wrong with its own.

namespace wonderland {

/// The board must be still: no tile floats, and no run is there already.
[[nodiscard]] std::optional<DropBoard> read_drop_board(const Entry& entry,
                                                       Diagnostics& diagnostics);

/// A swap to a line: a row and a column, from 1, and a direction.
[[nodiscard]] std::vector<DropSwap> read_drop_swaps(const Entry& entry, Size board,
                                                    Diagnostics& diagnostics);

} // namespace wonderland
