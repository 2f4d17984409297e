#include "games/fill/hand.hpp"

#include "engine/base/text.hpp"

#include <utility>

namespace wonderland {
namespace {

/// The digit that was typed. The keys that erase count as 0.
std::optional<int> typed_value(const Input& input) {
    if (input.is(Action::erase_back) || input.is(Action::erase_ahead)) {
        return FillPalette::eraser;
    }
    const auto* typed = input.as<TextInput>();
    return typed != nullptr && is_digits(typed->text) ? std::optional(typed->text.back() - '0')
                                                      : std::nullopt;
}

} // namespace

std::optional<Move> FillHand::handle(const Input& input, const BoardFrame& frame) {
    if (input.as<PointerInput>() != nullptr) {
        return handle_pointer(input, frame);
    }
    if (const auto value = typed_value(input)) {
        cancel();
        return move_for(*value);
    }
    if (input.is(Action::peek)) {
        return fill_mark_all_move();
    }
    if (input.is(Action::pencil)) {
        return press_key(FillPalette::pencil);
    }
    if (const auto* scroll = input.as<ScrollInput>(); scroll != nullptr && scroll->notches != 0) {
        const int way = scroll->notches > 0 ? 1 : -1;
        const int next = palette_.key_after(held_.value_or(FillPalette::pencil), way);
        held_ = next == FillPalette::pencil ? std::nullopt : std::optional(next);
        cancel();
    }
    return handle_keys(input, frame);
}

std::optional<Move> FillHand::handle_pointer(const Input& input, const BoardFrame& frame) {
    const PointerInput& pointer = *input.as<PointerInput>();
    const auto under = frame.cell_at(pointer.at);
    hovered_ = palette_.key_at(pointer.at);
    if (under && (input.press() || asking_ == Asking::nobody)) {
        cursor_.move_to(*under);
    }
    if (const auto carried = pointer.held ? std::nullopt : std::exchange(carried_, std::nullopt);
        carried && under) {
        held_ = carried;
        return move_for(*carried);
    }
    if (!input.press()) {
        return std::nullopt;
    }
    if (hovered_) {
        return press_key(*hovered_);
    }
    cancel();
    return under ? press_cell() : std::nullopt;
}

std::optional<Move> FillHand::handle_keys(const Input& input, const BoardFrame& frame) {
    const auto direction = input.direction();
    if (asking_ == Asking::keys) {
        focused_ = direction ? palette_.key_toward(focused_, *direction) : focused_;
        return input.picks() ? press_key(focused_) : std::nullopt;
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
    asking_ = Asking::keys;
    held_.reset();
    return std::nullopt;
}

std::optional<Move> FillHand::press_cell() {
    const int there = state_.board()[cell()];
    if (state_.is_given(cell())) {
        held_ = held_ ? std::optional(there) : std::nullopt;
    } else if (held_) {
        return move_for(*held_ == there ? FillPalette::eraser : *held_);
    } else {
        asking_ = Asking::pointer;
    }
    return std::nullopt;
}

std::optional<Move> FillHand::press_key(int key) {
    if (key == FillPalette::pencil) {
        is_pencil_on_ = !is_pencil_on_;
    } else if (asking_ == Asking::nobody) {
        held_ = held_ == key ? std::nullopt : std::optional(key);
        carried_ = key;
    } else {
        // With the mouse, a cell goes on waiting for more pencil marks.
        if (!is_pencil_on_ || asking_ == Asking::keys) {
            cancel();
        }
        return move_for(key);
    }
    return std::nullopt;
}

Move FillHand::move_for(int value) const {
    return is_pencil_on_ && value != FillPalette::eraser ? fill_mark_move({cell(), value})
                                                         : fill_put_move({cell(), value});
}

bool FillHand::cancel() {
    carried_.reset();
    return std::exchange(asking_, Asking::nobody) != Asking::nobody;
}

void FillHand::move_to(Cell cell) {
    cancel();
    cursor_.move_to(cell);
}

FillPalette::Use FillHand::use() const {
    return {.held = held_,
            .focused = asking_ == Asking::keys ? std::optional(focused_) : std::nullopt,
            .hovered = hovered_,
            .is_pencil_on = is_pencil_on_,
            .is_asking = asking_ != Asking::nobody};
}

} // namespace wonderland
