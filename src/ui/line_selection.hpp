#pragma once

#include "platform/input.hpp"
#include "ui/board_view.hpp"

#include <optional>

namespace wonderland {

/// Picks a line of cells by any of three means: press, drag and release; a click on each end;
/// or the arrows, with a pick on each end.
class LineSelection {
public:
    /// The line that this input completed, if any. Choosing one cell twice gives that cell.
    std::optional<Line> handle(const Input& input, const BoardFrame& frame);

    /// Drops a selection in progress, and says whether there was one.
    bool cancel();

    /// The selection in progress.
    [[nodiscard]] const std::optional<Line>& line() const { return line_; }
    [[nodiscard]] Cell cursor() const { return cursor_; }
    void move_cursor(Cell cell) { cursor_ = cell; }
    /// Whether the keyboard was used more lately than the pointer.
    [[nodiscard]] bool shows_cursor() const { return shows_cursor_; }
    [[nodiscard]] std::optional<Cell> hovered() const { return hovered_; }

    /// Draws the selection, whose free end glides to each new cell.
    void draw(Canvas& canvas, const BoardFrame& frame, Color color, Instant now) const;

private:
    std::optional<Line> point(const PointerInput& pointer, const BoardFrame& frame, Instant at);
    std::optional<Line> release(const BoardFrame& frame);
    void begin(Cell cell, const BoardFrame& frame);
    void stretch(GridPoint toward, const BoardFrame& frame, Instant at);
    std::optional<Line> complete();
    [[nodiscard]] Point free_end(const BoardFrame& frame, Instant now) const;

    std::optional<Line> line_;
    Cell cursor_;
    bool shows_cursor_ = true;
    std::optional<Cell> hovered_;

    /// Where the button went down, for as long as it is held.
    std::optional<Cell> pressed_;
    /// The press is the second click of a pair, unless it turns into a drag of its own.
    bool second_click_ = false;
    bool dragged_ = false;

    Point glide_from_;
    Instant glide_began_;
};

} // namespace wonderland
