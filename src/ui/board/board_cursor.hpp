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
    /// Whether a finger was used last, which hides what is under it.
    [[nodiscard]] bool is_finger() const { return is_finger_ && !is_shown_; }
    /// The cell under the pointer, unless the keyboard has taken over.
    [[nodiscard]] std::optional<Cell> hovered() const {
        return is_shown_ ? std::nullopt : hovered_;
    }

private:
    Cell cell_;
    bool is_shown_ = true;
    bool is_finger_ = false;
    std::optional<Cell> hovered_;
};

/// A finger that taps rolls a little. Whether this is no more than that, and so not a drag.
[[nodiscard]] inline bool is_finger_roll(Point pressed, Point now) {
    constexpr float farthest_roll = 12;
    return (now - pressed).length() < farthest_roll;
}

/// The outline that marks the keyboard's place on a board.
void draw_cursor(Canvas& canvas, Rect cell);

} // namespace wonderland
