#pragma once

#include "engine/grid/line.hpp"

#include <string_view>

namespace wonderland::test {

/// One target, on a diagonal that touches no edge at its far end.
inline constexpr std::string_view diagonal_level = R"(title: Diagonal
game: numbers-search
medals: 0:10 0:20 0:30

grid:
9 8 9 8 9 8
8 1 8 9 8 9
9 8 2 8 9 8
8 9 8 3 8 9
9 8 9 8 9 8

find:
123
)";
inline constexpr Size diagonal_board{5, 6};
inline constexpr Line diagonal_target{{1, 1}, Direction::down_right, 3};

/// One trail, whose median is 4, and one life. It shows for less than five seconds.
inline constexpr std::string_view one_trail_level = R"(title: One trail
game: memory-trail
questions: median
rounds: 1
lives: 1
pace: 0.5
hold: 1

trails:
7 2 4
)";

} // namespace wonderland::test
