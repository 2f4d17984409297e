#pragma once

#include "ui/board/drag_selection.hpp"

#include <optional>

namespace wonderland {

/// A selection along a row, a column or a diagonal, drawn as a capsule.
class LineSelection {
public:
    LineSelection();

    /// The line that this input completed, if any. Choosing one cell twice gives that cell.
    std::optional<Line> handle(const Input& input, const BoardFrame& frame);
    /// Drops a selection in progress, and says whether there was one.
    bool cancel() { return drag_.cancel(); }

    /// The selection in progress.
    [[nodiscard]] std::optional<Line> line() const;
    [[nodiscard]] bool is_held() const { return drag_.is_held(); }
    [[nodiscard]] const BoardCursor& cursor() const { return drag_.cursor(); }
    void move_cursor(Cell cell) { drag_.move_cursor(cell); }

    void draw(Canvas& canvas, const BoardFrame& frame, Color color, Instant now) const;

private:
    DragSelection drag_;
};

} // namespace wonderland
