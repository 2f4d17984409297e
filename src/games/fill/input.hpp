#pragma once

#include "engine/base/text.hpp"
#include "games/fill/palette.hpp"
#include "ui/board/board_cursor.hpp"

#include <optional>
#include <utility>

namespace wonderland {

/// Turns input into moves on a filling board. There are three ways to enter a value:
///
/// - Type it. It goes under the cursor, which follows both the arrows and the pointer.
/// - Pick a cell and then a key of the palette, by the mouse or by the arrows.
/// - Pick a key first. It stays held, and each click on a cell enters it.
class FillInput {
public:
    FillInput(const FillState& state, const FillPalette& palette)
        : state_(state), palette_(palette) {
        if (const auto blanks = fill_blanks(state.board()); !blanks.empty()) {
            cursor_.move_to(blanks.front());
        }
    }

    std::optional<Move> handle(const Input& input, const BoardFrame& frame) {
        if (input.as<PointerInput>() != nullptr) {
            return handle_pointer(input, frame);
        }
        if (const auto value = typed_value(input)) {
            cancel();
            return move_for(*value);
        }
        if (input.is(Action::peek)) {
            set_marks_automatic(!keys_.are_marks_automatic);
            return std::nullopt;
        }
        if (input.is(Action::pencil)) {
            return press_key(FillPalette::pencil);
        }
        if (const auto* scroll = input.as<ScrollInput>();
            scroll != nullptr && scroll->notches != 0) {
            const int way = scroll->notches > 0 ? 1 : -1;
            const int next = palette_.key_after(keys_.held.value_or(FillPalette::pencil), way);
            keys_.held = next == FillPalette::pencil ? std::nullopt : std::optional(next);
            cancel();
        }
        return handle_keys(input, frame);
    }

    /// Stops a cell waiting for a key, and says whether one was.
    bool cancel() {
        dragged_key_.reset();
        keys_.focused.reset();
        return std::exchange(keys_.is_cell_waiting, false);
    }

    void move_to(Cell cell) {
        cancel();
        cursor_.move_to(cell);
    }

    void set_marks_automatic(bool are_automatic) { keys_.are_marks_automatic = are_automatic; }

    [[nodiscard]] Cell cursor() const { return cursor_.cell(); }

    [[nodiscard]] const FillPalette::KeyState& key_state() const { return keys_; }

private:
    /// The cell that the cursor stands for, which on a map is the seat of its region.
    [[nodiscard]] Cell cell() const { return state_.puzzle().clues().seat_of(cursor()); }

    /// The digit that was typed. The keys that erase count as 0.
    static std::optional<int> typed_value(const Input& input) {
        if (input.is(Action::erase_back) || input.is(Action::erase_ahead)) {
            return FillPalette::eraser;
        }
        const auto* typed = input.as<TextInput>();
        return typed != nullptr && is_digits(typed->text) ? std::optional(typed->text.back() - '0')
                                                          : std::nullopt;
    }

    std::optional<Move> handle_pointer(const Input& input, const BoardFrame& frame) {
        const PointerInput& pointer = *input.as<PointerInput>();
        const auto under = frame.cell_at(pointer.at);
        keys_.hovered = palette_.key_at(pointer.at);
        if (under && (input.press() || !keys_.is_cell_waiting)) {
            cursor_.move_to(*under);
        }
        if (const auto dragged =
                pointer.held ? std::nullopt : std::exchange(dragged_key_, std::nullopt);
            dragged && under) {
            keys_.held = dragged;
            return move_for(*dragged);
        }
        if (!input.press()) {
            return std::nullopt;
        }
        if (keys_.hovered) {
            return press_key(*keys_.hovered);
        }
        cancel();
        return under ? press_cell() : std::nullopt;
    }

    std::optional<Move> handle_keys(const Input& input, const BoardFrame& frame) {
        const auto direction = input.direction();
        if (keys_.focused) {
            last_focused_ =
                direction ? palette_.key_toward(last_focused_, *direction) : last_focused_;
            keys_.focused = last_focused_;
            return input.picks() ? press_key(last_focused_) : std::nullopt;
        }
        if (direction) {
            cancel();
        }
        if (!cursor_.handle(input, frame)) {
            return std::nullopt;
        }
        if (state_.is_given(cell())) {
            return move_for(FillPalette::eraser); // Its refusal tells the player why nothing opens.
        }
        keys_.is_cell_waiting = true;
        keys_.focused = last_focused_;
        keys_.held.reset();
        return std::nullopt;
    }

    std::optional<Move> press_cell() {
        const int there = state_.board()[cell()];
        if (state_.is_given(cell())) {
            keys_.held = keys_.held ? std::optional(there) : std::nullopt;
        } else if (keys_.held) {
            return move_for(*keys_.held == there ? FillPalette::eraser : *keys_.held);
        } else {
            keys_.is_cell_waiting = true;
        }
        return std::nullopt;
    }

    std::optional<Move> press_key(int key) {
        if (key == FillPalette::pencil) {
            keys_.is_pencil_on = !keys_.is_pencil_on;
        } else if (!keys_.is_cell_waiting) {
            keys_.held = keys_.held == key ? std::nullopt : std::optional(key);
            dragged_key_ = key;
        } else {
            // With the mouse, a cell goes on waiting for more pencil marks.
            if (!keys_.is_pencil_on || keys_.focused) {
                cancel();
            }
            return move_for(key);
        }
        return std::nullopt;
    }

    /// The move that puts a value, or the eraser, to the cursor's cell.
    [[nodiscard]] Move move_for(int value) const {
        if (!keys_.is_pencil_on || value == FillPalette::eraser) {
            return fill_put_move({cell(), value});
        }
        return keys_.are_marks_automatic ? fill_strike_move({cell(), value})
                                         : fill_mark_move({cell(), value});
    }

    const FillState& state_;
    const FillPalette& palette_;
    BoardCursor cursor_;
    FillPalette::KeyState keys_;
    int last_focused_ = 1; ///< Where the arrows start from when a cell next waits for a key.
    std::optional<int> dragged_key_; ///< The key on which the button went down, until it comes up.
};

} // namespace wonderland
