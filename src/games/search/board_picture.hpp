#pragma once

#include "engine/games/search/shape.hpp"
#include "engine/games/search/state.hpp"
#include "ui/board/board_frame.hpp"

#include <optional>
#include <span>

namespace wonderland {

/// The least cell size at which the board's symbols can be read.
[[nodiscard]] float readable_cell_size(const Board& board, Alphabet alphabet);

/// The cell's box, unless a zoomed board's window cuts it.
[[nodiscard]] std::optional<Rect> box_in_sight(const BoardFrame& frame, Cell cell);

/// A search board as it looks at one moment, which may be partway through Swap Around's
/// transposition. Draw its layers in the order in which they are declared.
struct BoardPicture {
    const Board& board;
    Alphabet alphabet = Alphabet::digits;
    BoardFrame frame;
    /// Where it lay when it was transposed, and how far from 0 to 1 it has come from there.
    BoardFrame earlier_frame;
    float settled = 1;

    [[nodiscard]] Point center_of(Cell cell) const;
    [[nodiscard]] float cell_size() const;
    /// What to cut the drawing to, if the board is zoomed.
    [[nodiscard]] std::optional<Rect> window() const;

    /// Of a target that is given away: paler than any that is found.
    [[nodiscard]] static Color hint_color(const Theme& theme) {
        return mix(theme.highlight(), theme.paper, 0.6F);
    }

    void draw_paper(Canvas& canvas) const;
    void draw_hover(Canvas& canvas, Cell cell) const;
    /// `grown` goes from 0 to 1 as a new capsule swells into place.
    void draw_capsule(Canvas& canvas, Line line, Color color, float grown = 1) const;
    /// The same along a path that bends.
    void draw_ribbon(Canvas& canvas, std::span<const Cell> path, Color color,
                     float grown = 1) const;
    void draw_symbols(Canvas& canvas) const;
    /// Rings the first cell of a target that is given away, and points to its second.
    void draw_way_out(Canvas& canvas, Line line) const;
};

} // namespace wonderland
