#pragma once

#include "engine/games/color_drop/board.hpp"

namespace wonderland {

/// What a swap would do, told on the board as it stands with the two cells traded.
struct DropPreview {
    DropSwap swap;
    /// For each tile, the place in the chain of the link that clears it, or 0 if it stays.
    Grid<int> links;
    int tiles = 0; ///< How many it clears.
    int chain = 0; ///< 0 if the swap isn't allowed.
    /// Whether it lines up three alike in a row, which looks like a run and is none.
    bool makes_row = false;

    [[nodiscard]] static DropPreview of(DropBoard board, DropSwap swap);
};

} // namespace wonderland
