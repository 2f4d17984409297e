#pragma once

#include "engine/grid/grid.hpp"

#include <cstdint>

namespace wonderland {

/// Whether the cells are two apart one way and one apart the other.
[[nodiscard]] bool is_knights_move(Cell from, Cell to);

/// Whether the board, square or not, holds each number from 1 to its area once, and each is a
/// knight's move from the one before. Throws `std::invalid_argument` for an empty board.
[[nodiscard]] bool is_knights_tour(const Grid<std::int64_t>& board);

} // namespace wonderland
