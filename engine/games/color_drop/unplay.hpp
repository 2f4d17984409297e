#pragma once

#include "engine/games/color_drop/board.hpp"

#include <optional>

namespace wonderland {

/// A still board, and a swap on it.
struct DropPrelude {
    DropBoard board;
    DropSwap swap;
};

/// One try at playing backward: it works `runs` runs into a still board and breaks them up with a
/// swap, so that making the swap again leaves just that board. Most tries give nothing.
[[nodiscard]] std::optional<DropPrelude> unplay_drop_swap(const DropBoard& board, int runs,
                                                          Random& random);

} // namespace wonderland
