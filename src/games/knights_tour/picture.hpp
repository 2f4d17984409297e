#pragma once

#include "engine/games/knights_tour/state.hpp"
#include "ui/board/drawing.hpp"

#include <optional>

namespace wonderland {

/// The board as the state has it, less the knight: squares, path, numbers, legal moves, and the
/// marks of a dead end or a hint. Each kind of square has a shape of its own as well as a color.
void draw_tour_board(Canvas& canvas, const BoardFrame& frame, const TourState& state,
                     std::optional<Cell> hovered);

/// A chess knight with a carousel horse's mane, filling a square.
void draw_knight_piece(Canvas& canvas, Rect square, bool faces_right);

} // namespace wonderland
