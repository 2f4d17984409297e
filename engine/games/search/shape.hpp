#pragma once

#include "engine/grid/grid.hpp"
#include "engine/search/board.hpp"

#include <array>
#include <string_view>

namespace wonderland {

/// True where a board has a cell, false where it has a hole.
using Mask = Grid<bool>;

enum class Shape { rectangle, circle, diamond, triangle, cross, ring, heart, star };

inline constexpr std::array<std::string_view, 8> shape_names{
    "rectangle", "circle", "diamond", "triangle", "cross", "ring", "heart", "star"};

/// The shape stretched over the size. All in integers, so that every platform cuts the same cells.
[[nodiscard]] Mask mask_of(Shape shape, Size size);

/// The cell that is no hole and is closest to one that may be, or may be off the board.
[[nodiscard]] Cell nearest_symbol(const Board& board, Cell to);

} // namespace wonderland
