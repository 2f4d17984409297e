#include "engine/rules/filling.hpp"

#include "engine/grid/direction.hpp"

#include <string_view>

namespace wonderland {

bool is_valid_four_neighbor_coloring(const Grid<char>& board) {
    constexpr std::string_view paints = "RGBY";
    for (const Cell cell : board.cells()) {
        const auto matches = [&](Direction direction) {
            const Cell neighbor = step(cell, direction);
            return board.contains(neighbor) && board[neighbor] == board[cell];
        };
        if (paints.find(board[cell]) == std::string_view::npos || matches(Direction::right) ||
            matches(Direction::down)) {
            return false;
        }
    }
    return board.size().area() > 0;
}

} // namespace wonderland
