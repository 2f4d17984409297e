#pragma once

#include "engine/grid/direction.hpp"
#include "engine/search/automaton.hpp"

#include <array>
#include <vector>

namespace wonderland::detail {

/// A cell at which some pattern ends, and the automaton's state there.
struct Hit {
    Cell cell;
    Automaton::State state = Automaton::start;
};

/// The hits along each of `forward_directions`.
using Hits = std::array<std::vector<Hit>, forward_directions.size()>;

/// Runs an automaton along every row, column and diagonal of a grid. The hits come line by line,
/// in the reading order of the lines' first cells.
[[nodiscard]] Hits sweep(const Automaton& automaton, const Matrix& matrix);
[[nodiscard]] Hits sweep(const Automaton& automaton, const Board& board);

/// For a grid of narrower numbers.
template <class T>
[[nodiscard]] Hits sweep(const Automaton& automaton, const Grid<T>& grid) {
    Board board(grid.size());
    for (const Cell cell : grid.cells()) {
        board[cell] = grid[cell];
    }
    return sweep(automaton, board);
}

} // namespace wonderland::detail
