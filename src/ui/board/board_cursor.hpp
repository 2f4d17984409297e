#pragma once

#include "platform/input.hpp"
#include "ui/board/board_frame.hpp"

#include <optional>

namespace wonderland {

/// The player's place on a board, by the arrows or the pointer. It starts at the top left.
class BoardCursor {
public:
    /// The cell that this input picked, if any: by a press on it, or a pick with the cursor there.
    std::optional<Cell> handle(const Input& input, const BoardFrame& frame);

    /// Where the arrows have led, or the pointer last pressed.
    [[nodiscard]] Cell cell() const { return cell_; }
    void move_to(Cell cell) { cell_ = cell; }
    /// Whether the keyboard was used more lately than the pointer.
    [[nodiscard]] bool is_shown() const { return is_shown_; }
    /// The cell under the pointer, unless the keyboard has taken over.
    [[nodiscard]] std::optional<Cell> hovered() const {
        return is_shown_ ? std::nullopt : hovered_;
    }

private:
    Cell cell_;
    bool is_shown_ = true;
    std::optional<Cell> hovered_;
};

/// The outline that marks the keyboard's place on a board.
void draw_cursor(Canvas& canvas, Rect cell);

} // namespace wonderland
