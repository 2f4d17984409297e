#pragma once

#include "engine/games/zero_hunt/state.hpp"
#include "ui/board/board_view.hpp"

#include <string>

namespace wonderland {

/// Draws the parts of a Zero Hunt board. The view says which, and in what order.
class ZeroPicture {
public:
    explicit ZeroPicture(const ZeroBoard& board);

    void arrange(Rect area) { frame_ = BoardFrame(board_.size(), area); }
    [[nodiscard]] const BoardFrame& frame() const { return frame_; }

    /// The cells from one center to another, which need not be cells' own while a drag glides.
    [[nodiscard]] Rect box_between(Point from, Point to) const;
    [[nodiscard]] Rect box_of(SubRect rect) const;
    [[nodiscard]] Rect box_of(const ZeroRing& ring) const;

    /// A negative number stands on a disc, so that what can cancel what is seen at a glance.
    void draw_paper(Canvas& canvas) const;
    void draw_numbers(Canvas& canvas) const;

    void fill(Canvas& canvas, Rect box, Color color) const;
    /// Filled, and edged with ink: a rectangle that is in hand.
    void draw_selection(Canvas& canvas, Rect box, Color color) const;
    /// `index` is its place in the order of finding, which gives its color and number.
    void draw_ring(Canvas& canvas, Rect box, int index) const;
    void draw_badge(Canvas& canvas, const ZeroRing& ring, int index, float zoom) const;
    void draw_hint(Canvas& canvas, const ZeroHint& hint) const;

private:
    [[nodiscard]] float cells(float share) const { return frame_.cell_size() * share; }
    void draw_dotted(Canvas& canvas, SubRect rect) const;

    const ZeroBoard& board_;
    Grid<std::string> faces_;
    BoardFrame frame_;
};

} // namespace wonderland
