#pragma once

#include "engine/format/limits.hpp"
#include "engine/grid/line.hpp"
#include "ui/render/canvas.hpp"

#include <optional>

namespace wonderland {

/// Two cells: the ends of a line, the corners of a rectangle, or the two sides of a swap.
struct Span {
    Cell from;
    Cell to;

    /// Nothing unless they share a row, a column or a diagonal.
    [[nodiscard]] std::optional<Line> line() const { return line_between(from, to); }

    friend bool operator==(Span, Span) = default;
};

/// Where a board's cells lie on screen. All of its geometry derives from one cell size.
class BoardFrame {
public:
    static constexpr int largest_side = limits::screen_side;
    [[nodiscard]] static constexpr bool can_show(Size size) {
        return size.rows <= largest_side && size.cols <= largest_side;
    }

    BoardFrame() = default;
    /// As large as fits in the middle of the area.
    BoardFrame(Size size, Rect area);
    /// At any size, seen through a window whose middle is over `middle`, which is in cells from
    /// the board's top left corner.
    BoardFrame(Size size, Rect window, float cell_size, Point middle);

    /// The paper around the cells, in cells.
    static constexpr float margin = 0.25F;

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] float cell_size() const { return cell_; }
    /// The cells with a margin around them.
    [[nodiscard]] Rect sheet() const;
    /// What the board is seen through, if anything.
    [[nodiscard]] const std::optional<Rect>& window() const { return window_; }
    /// The top left and bottom right of the cells that come within `slack` cells of the window.
    /// With -1, of those wholly inside it.
    [[nodiscard]] Span cells_in_sight(float slack = 0) const;
    /// The nearest point that is not outside the window.
    [[nodiscard]] Point within_window(Point point) const;
    /// Where a pull from `from` toward `to` stops: at `to`, or where it would leave the window.
    [[nodiscard]] Point stop_at_window(Point from, Point to) const;

    [[nodiscard]] Point center_of(Cell cell) const;
    [[nodiscard]] Rect box_of(Cell cell) const {
        return Rect::around(center_of(cell), cell_, cell_);
    }
    /// The box around two cells, by their centers, which may lie between cells in an animation.
    [[nodiscard]] Rect box_between(Point from, Point to) const;
    [[nodiscard]] Rect box_of(Cell one, Cell other) const {
        return box_between(center_of(one), center_of(other));
    }
    [[nodiscard]] GridPoint locate(Point point) const;
    /// A point in the margin belongs to the nearest cell, and one outside the window to none.
    [[nodiscard]] std::optional<Cell> cell_at(Point point) const;

    /// The radius of a capsule over cells.
    [[nodiscard]] float capsule_radius() const { return cell_ * 0.39F; }

private:
    Size size_;
    Rect cells_;
    float cell_ = 1;
    std::optional<Rect> window_;
};

/// The cell one step on, or the same one at the edge.
[[nodiscard]] Cell step_within(Size size, Cell from, Direction direction);

[[nodiscard]] Cell nearest_cell(Size size, GridPoint point);

} // namespace wonderland
