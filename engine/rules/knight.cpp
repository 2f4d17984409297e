#include "engine/rules/knight.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <vector>

namespace wonderland {

bool is_knights_move(Cell from, Cell to) {
    const std::int64_t down = std::abs(std::int64_t{to.row} - from.row);
    const std::int64_t across = std::abs(std::int64_t{to.col} - from.col);
    return std::min(down, across) == 1 && std::max(down, across) == 2;
}

bool is_knights_tour(const Grid<std::int64_t>& board) {
    const std::int64_t area = std::int64_t{board.rows()} * board.cols();
    detail::require_cells(board.size());
    std::vector<std::optional<Cell>> path(area);
    for (const Cell cell : board.cells()) {
        const std::int64_t number = board[cell];
        if (number < 1 || number > area || path[number - 1]) {
            return false;
        }
        path[number - 1] = cell;
    }
    const auto is_broken = [](const auto& from, const auto& to) {
        return !is_knights_move(*from, *to);
    };
    return std::ranges::adjacent_find(path, is_broken) == path.end();
}

} // namespace wonderland
