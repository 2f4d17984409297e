#pragma once

#include "engine/format/limits.hpp"
#include "engine/grid/line.hpp"
#include "ui/render/canvas.hpp"

#include <optional>

namespace wonderland {

/// A rectangle of cells, by its top left and bottom right ones.
struct CellBlock {
    Cell first;
    Cell last;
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
    /// The cells that come within `slack` cells of the window. With -1, those wholly inside it.
    [[nodiscard]] CellBlock cells_in_sight(float slack = 0) const;
    /// The nearest point that is not outside the window.
    [[nodiscard]] Point within_window(Point point) const;
    /// Where a pull from `from` toward `to` stops: at `to`, or where it would leave the window.
    [[nodiscard]] Point stop_at_window(Point from, Point to) const;

    [[nodiscard]] Point center_of(Cell cell) const;
    [[nodiscard]] Rect box_of(Cell cell) const {
        return Rect::around(center_of(cell), cell_, cell_);
    }
    [[nodiscard]] GridPoint locate(Point point) const;
    /// A point in the margin belongs to the nearest cell, and one outside the window to none.
    [[nodiscard]] std::optional<Cell> cell_at(Point point) const;

    /// The radius of a capsule over cells.
    [[nodiscard]] float capsule_radius() const;

private:
    Size size_;
    Rect cells_;
    float cell_ = 1;
    std::optional<Rect> window_;
};

/// The cell one step on, or the same one at the edge.
[[nodiscard]] Cell step_within(Size size, Cell from, Direction direction);

/// The paper under one cell of a shaped board. The patches of neighbors merge.
void draw_patch(Canvas& canvas, Point center, float cell_size);

/// The keyboard's place on a board.
void draw_cursor(Canvas& canvas, Rect cell);

} // namespace wonderland
