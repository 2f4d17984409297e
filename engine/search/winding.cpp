#include "engine/search/winding.hpp"

#include "engine/grid/direction.hpp"

#include <algorithm>
#include <cstdlib>

namespace wonderland {
namespace {

/// Depth first, from each cell in turn.
struct PathSearch {
    const Board& board;
    const Series& series;
    int most = 0;
    std::int64_t most_steps = 0;
    bool is_palindrome = std::equal(series.begin(), series.end(), series.rbegin());
    Grid<char> is_on_path{board.size()};
    WindingPath path;
    FoundPaths found;

    [[nodiscard]] bool is_done() const { return found.gave_up || std::ssize(found.paths) >= most; }

    void go_on_to(Cell cell) {
        if (!board.contains(cell) || board[cell] != series[path.size()] || is_on_path[cell] != 0 ||
            is_done()) {
            return;
        }
        found.gave_up = ++found.steps > most_steps;
        path.push_back(cell);
        if (path.size() < series.size()) {
            is_on_path[cell] = 1;
            for (const Direction way : side_directions) {
                go_on_to(step(cell, way));
            }
            is_on_path[cell] = 0;
        } else if (!is_palindrome || path.front() <= path.back()) {
            found.paths.push_back(path);
        }
        path.pop_back();
    }
};

} // namespace

bool share_a_side(Cell one, Cell other) {
    return std::abs(one.row - other.row) + std::abs(one.col - other.col) == 1;
}

std::optional<Series> read_path(const Board& board, std::span<const Cell> cells) {
    Series series;
    Grid<bool> is_used(board.size());
    for (const Cell cell : cells) {
        if (!board.contains(cell) || !board[cell] || is_used[cell] ||
            (!series.empty() && !share_a_side(cells[series.size() - 1], cell))) {
            return std::nullopt;
        }
        is_used[cell] = true;
        series.push_back(*board[cell]);
    }
    return series.empty() ? std::nullopt : std::optional(series);
}

FoundPaths find_paths(const Board& board, const Series& series, int most, std::int64_t most_steps) {
    PathSearch search{board, series, most, most_steps};
    for (const Cell cell : board.cells()) {
        if (!series.empty() && board[cell] == series.front()) {
            search.go_on_to(cell);
        }
    }
    return std::move(search.found);
}

} // namespace wonderland
