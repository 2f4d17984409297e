#pragma once

#include "engine/games/color_drop/state.hpp"

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland::test {

/// A dot is a blank.
inline DropBoard drop_board_of(std::initializer_list<std::string_view> rows) {
    std::vector<std::vector<char>> cells;
    for (const std::string_view row : rows) {
        std::ranges::replace(cells.emplace_back(row.begin(), row.end()), '.', drop_blank);
    }
    return DropBoard::from_rows(cells);
}

/// Won by `swap 3 0 3 1` and `swap 2 2 2 3`, in either order.
inline constexpr std::string_view two_swap_drop_level = R"(title: Two Swaps
game: color-drop
moves: 2
grid:
. . B .
R G B R
R G R B
G R B R
)";

/// The swaps that win a level from its start.
inline std::vector<DropSwap> winning_drop_swaps(const Puzzle& puzzle) {
    return dynamic_cast<const DropPuzzle&>(puzzle).verdict.swaps;
}

} // namespace wonderland::test
