#pragma once

#include "games/fill/palette.hpp"
#include "ui/board/board_cursor.hpp"

#include <optional>

namespace wonderland {

/// Turns input into moves on a filling board. There are three ways to enter a value:
///
/// - Type it. It goes under the cursor, which follows both the arrows and the pointer.
/// - Pick a cell and then a key of the palette, by the mouse or by the arrows.
/// - Pick a key first. It stays in hand, and each click on a cell enters it.
class FillHand {
public:
    FillHand(const FillState& state, const FillPalette& palette)
        : state_(state), palette_(palette) {}

    std::optional<Move> handle(const Input& input, const BoardFrame& frame);
    /// Stops a cell waiting for a key, and says whether one was.
    bool cancel();
    void move_to(Cell cell);

    [[nodiscard]] Cell cell() const { return cursor_.cell(); }
    [[nodiscard]] FillPalette::Use use() const;

private:
    /// What picked the cell that waits for a key.
    enum class Asking { nobody, pointer, keys };

    std::optional<Move> handle_pointer(const Input& input, const BoardFrame& frame);
    std::optional<Move> handle_keys(const Input& input, const BoardFrame& frame);
    std::optional<Move> press_cell();
    std::optional<Move> press_key(int key);
    /// The move that puts a value, or the eraser, to the cursor's cell.
    [[nodiscard]] Move move_for(int value) const;

    const FillState& state_;
    const FillPalette& palette_;
    BoardCursor cursor_;
    Asking asking_ = Asking::nobody;
    int focused_ = 1;
    std::optional<int> held_;
    std::optional<int> hovered_;
    std::optional<int> carried_; ///< The key on which the button went down, until it comes up.
    bool is_pencil_on_ = false;
};

} // namespace wonderland
