#pragma once

#include "ui/board/board_cursor.hpp"

#include <optional>
#include <utility>

namespace wonderland {

/// The `DragSelection::Snap` that keeps to a row, a column or a diagonal.
[[nodiscard]] inline Cell snap_to_line(Size board, Cell from, GridPoint toward) {
    return snap_drag(board, from, toward).last();
}

/// Picks two cells by any of three means: press, drag and release; a click on each; or the arrows,
/// with a pick on each.
class DragSelection {
public:
    /// The cell of the board at which a selection ends when it is pulled toward a point.
    using Snap = Cell (*)(Size board, Cell from, GridPoint toward);

    explicit DragSelection(Snap snap) : snap_(snap) {}

    /// The span that this input completed, if any. Choosing one cell twice gives that cell.
    std::optional<Span> handle(const Input& input, const BoardFrame& frame);

    /// Drops a selection in progress, and says whether there was one.
    bool cancel();

    /// The selection in progress.
    [[nodiscard]] const std::optional<Span>& span() const { return span_; }
    [[nodiscard]] std::optional<Line> line() const { return span_ ? span_->line() : std::nullopt; }
    /// Whether the button that began it, or is ending it, is still down.
    [[nodiscard]] bool is_held() const { return pressed_.has_value(); }
    /// Where its free end is on screen, as it glides to each new cell. There must be a selection.
    [[nodiscard]] Point free_end(const Canvas& canvas, const BoardFrame& frame, Instant now) const;
    /// Draws the selection, if there is one, as a capsule between its ends.
    void draw_capsule(Canvas& canvas, const BoardFrame& frame, Instant now) const;

    [[nodiscard]] const BoardCursor& cursor() const { return cursor_; }
    void move_cursor(Cell cell) { cursor_.move_to(cell); }

private:
    std::optional<Span> handle_pointer(const Input& input, const BoardFrame& frame);
    std::optional<Span> release(const BoardFrame& frame);
    void begin(Cell cell, const BoardFrame& frame);
    void stretch(GridPoint toward, const BoardFrame& frame, Instant at);
    std::optional<Span> complete() { return std::exchange(span_, std::nullopt); }
    /// Where the free end is when `t`, from 0 to 1, of its glide has passed.
    [[nodiscard]] Point glided(const BoardFrame& frame, float t) const;

    Snap snap_;
    std::optional<Span> span_;
    BoardCursor cursor_;

    /// Where the button went down, for as long as it is held.
    std::optional<Cell> pressed_;
    /// The press is the second click of a pair, unless it turns into a drag of its own.
    bool second_click_ = false;
    bool dragged_ = false;
    Point pressed_at_;

    Point glide_from_;
    Instant glide_began_;
};

} // namespace wonderland
