#pragma once

#include "engine/games/knights_tour/state.hpp"
#include "ui/board/board_frame.hpp"

#include <optional>

namespace wonderland {

/// The board as the state has it, less the knight: squares, path, numbers, legal moves, and the
/// marks of a snag or a hint. Each kind of square has a shape of its own as well as a color.
void draw_tour_board(Canvas& canvas, const BoardFrame& frame, const TourState& state,
                     std::optional<Cell> hovered);

} // namespace wonderland
