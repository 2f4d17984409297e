#pragma once

#include "engine/rules/zero_rects.hpp"

#include <array>
#include <string_view>

namespace wonderland::test {

/// A Zero Hunt level with a lone 0, a row, and a block that overlaps the row.
inline constexpr std::string_view zero_level = R"(title: Three Zeros
game: zero-hunt

grid:
 4 -7  3  9
 8  9 -5  7
 0  6  8  5
)";
inline constexpr Size zero_board{3, 4};
inline constexpr SubRect zero_cell{{2, 0}, {2, 0}};
inline constexpr SubRect zero_row{{0, 0}, {0, 2}};
inline constexpr SubRect zero_block{{0, 1}, {1, 2}};
inline constexpr std::array zero_answers{zero_cell, zero_row, zero_block};

} // namespace wonderland::test
