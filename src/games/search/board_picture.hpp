#pragma once

#include "engine/games/search/state.hpp"
#include "ui/board/board_frame.hpp"

#include <optional>

namespace wonderland {

/// The least cell size at which the board's symbols can be read.
[[nodiscard]] float readable_cell_size(const Board& board, Alphabet alphabet);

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

    void draw_paper(Canvas& canvas) const;
    void draw_hint_area(Canvas& canvas, const Hint& hint, Instant now) const;
    /// `grown` goes from 0 to 1 as a new capsule swells into place.
    void draw_capsule(Canvas& canvas, Line line, Color color, float grown = 1) const;
    void draw_symbols(Canvas& canvas) const;
    void draw_hint_marks(Canvas& canvas, const Hint& hint) const;
};

} // namespace wonderland
