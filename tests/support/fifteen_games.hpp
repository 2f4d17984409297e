#pragma once

#include "engine/grid/grid.hpp"

#include <array>
#include <string_view>

/// Whole games of Fifteen, as the cells in the order they are played.

namespace wonderland::test {

inline constexpr std::string_view fifteen_for_two = "title: Duel\ngame: fifteen\nopponent: human\n";

/// The top row ends as 3 5 7.
inline constexpr std::array<Cell, 7> fifteen_won_by_one{
    {{1, 0}, {1, 1}, {0, 0}, {1, 2}, {0, 1}, {2, 0}, {0, 2}}};
/// The top row ends as 4 5 6.
inline constexpr std::array<Cell, 6> fifteen_won_by_two{
    {{1, 0}, {1, 1}, {1, 2}, {0, 0}, {0, 1}, {0, 2}}};
/// The rows end as 1 2 3, 4 5 7 and 8 9 6.
inline constexpr std::array<Cell, 9> fifteen_drawn{
    {{0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 1}, {2, 2}, {1, 2}, {2, 0}, {2, 1}}};

} // namespace wonderland::test
