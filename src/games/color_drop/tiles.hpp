#pragma once

#include "engine/games/color_drop/preview.hpp"
#include "ui/board/drawing.hpp"

namespace wonderland {

/// Where a tile at rest is drawn.
[[nodiscard]] Rect drop_tile_box(const BoardFrame& frame, Cell cell);

/// The paper, with a lane for each column: runs count only along those.
void draw_drop_sheet(Canvas& canvas, const BoardFrame& frame);

/// A board's tiles, with the two of `swap` `part` of the way to each other's places. The one that
/// the swap starts from is on top, and enlarged by `lift`.
void draw_drop_tiles(Canvas& canvas, const BoardFrame& frame, const DropBoard& board,
                     std::optional<DropSwap> swap = {}, float part = 0, float lift = 1);

/// A ring round the two cells of a swap, and an arrow between them.
void draw_drop_swap_mark(Canvas& canvas, const BoardFrame& frame, DropSwap swap);

/// Over tiles drawn with the swap made: a ring round each stack that it would clear, with its place
/// in the chain if there is one, and a wash over the tiles that would stay.
void draw_drop_preview(Canvas& canvas, const BoardFrame& frame, const DropPreview& preview);

/// A cross in the corner of each tile of a color.
void draw_drop_crosses(Canvas& canvas, const BoardFrame& frame, const DropBoard& board, char color);

} // namespace wonderland
