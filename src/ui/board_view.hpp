#pragma once

#include "engine/grid/line.hpp"
#include "ui/canvas.hpp"

#include <optional>

namespace wonderland {

/// Where a board's cells lie on screen. All of its geometry derives from one cell size.
class BoardFrame {
public:
    /// Beyond this, cells would be specks and a frame would take seconds.
    static constexpr int largest_side = 100;
    [[nodiscard]] static constexpr bool can_show(Size size) {
        return size.rows <= largest_side && size.cols <= largest_side;
    }

    BoardFrame() = default;
    /// As large as fits in the middle of the area.
    BoardFrame(Size size, Rect area);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] float cell_size() const { return cell_; }
    /// The cells with a margin around them.
    [[nodiscard]] Rect sheet() const;

    [[nodiscard]] Point center_of(Cell cell) const;
    [[nodiscard]] Rect box_of(Cell cell) const {
        return Rect::around(center_of(cell), cell_, cell_);
    }
    [[nodiscard]] GridPoint locate(Point point) const;
    /// A point in the margin belongs to the nearest cell.
    [[nodiscard]] std::optional<Cell> cell_at(Point point) const;

    /// The radius of a capsule over cells.
    [[nodiscard]] float capsule_radius() const;

private:
    Size size_;
    Rect cells_;
    float cell_ = 1;
};

/// The cell one step on, or the same one at the edge.
[[nodiscard]] Cell step_within(Size size, Cell from, Direction direction);

/// The paper under one cell of a shaped board. The patches of neighbors merge.
void draw_patch(Canvas& canvas, Point center, float cell_size);

/// The keyboard's place on a board.
void draw_cursor(Canvas& canvas, Rect cell);

} // namespace wonderland
