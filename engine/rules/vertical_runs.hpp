#pragma once

#include "engine/grid/grid.hpp"

namespace wonderland {

/// The fewest cells of one color that make a run.
inline constexpr int shortest_vertical_run = 3;

/// Turns every vertical run of three or more of one color blank, in place and in one step.
/// Horizontal runs stay, and nothing falls.
///
/// Cells are 'R', 'G', 'B' or the blank ' '. For any other, or a board with no cells, it throws
/// `std::invalid_argument` and leaves the board as it was.
void blank_vertical_sequences(Grid<char>& board);

} // namespace wonderland
