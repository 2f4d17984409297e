#pragma once

#include "engine/grid/grid.hpp"

#include <array>
#include <string_view>

namespace wonderland {

/// The eight ways to leave a cell, in the reading order of the neighbors they lead to.
enum class Direction { up_left, up, up_right, left, right, down_left, down, down_right };

inline constexpr std::array all_directions{
    Direction::up_left, Direction::up,        Direction::up_right, Direction::left,
    Direction::right,   Direction::down_left, Direction::down,     Direction::down_right};

/// The four directions that go on in reading order. Each of the others is one of these reversed.
inline constexpr std::array forward_directions{Direction::right, Direction::down_left,
                                               Direction::down, Direction::down_right};

/// The four directions to the cells that share a side.
inline constexpr std::array side_directions{Direction::up, Direction::left, Direction::right,
                                            Direction::down};

/// How the row and the column change with one step.
[[nodiscard]] constexpr Cell offset_of(Direction direction) {
    constexpr std::array<Cell, 8> offsets{
        {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};
    return offsets[static_cast<std::size_t>(direction)];
}

/// As in JSON and level files.
inline constexpr std::array<std::string_view, 8> direction_names{
    "up-left", "up", "up-right", "left", "right", "down-left", "down", "down-right"};

[[nodiscard]] constexpr std::string_view name_of(Direction direction) {
    return direction_names[static_cast<std::size_t>(direction)];
}

[[nodiscard]] constexpr Cell step(Cell from, Direction direction, int steps = 1) {
    const Cell offset = offset_of(direction);
    return {from.row + offset.row * steps, from.col + offset.col * steps};
}

[[nodiscard]] constexpr Direction opposite(Direction direction) {
    return all_directions[all_directions.size() - 1 - static_cast<std::size_t>(direction)];
}

[[nodiscard]] constexpr bool is_diagonal(Direction direction) {
    return offset_of(direction).row != 0 && offset_of(direction).col != 0;
}

/// Where the direction points once rows and columns have swapped.
[[nodiscard]] constexpr Direction transposed(Direction direction) {
    for (const Direction other : all_directions) {
        if (offset_of(other) == transposed(offset_of(direction))) {
            return other;
        }
    }
    return direction;
}

} // namespace wonderland
