#include "games/search/path_selection.hpp"

#include <algorithm>
#include <utility>

namespace wonderland {

std::optional<WindingPath> PathSelection::handle(const Input& input, const BoardFrame& frame) {
    if (input.as<PointerInput>() != nullptr) {
        return handle_pointer(input, frame);
    }
    if (input.is(WindowChange::focus_lost) || input.is(WindowChange::resized)) {
        cancel();
    }
    if (is_held()) {
        return std::nullopt;
    }
    const bool picks = cursor_.handle(input, frame).has_value();
    if (path_.empty()) {
        if (picks && state_.is_open(cursor_.cell())) {
            path_ = {cursor_.cell()};
        }
        return std::nullopt;
    }
    if (picks) {
        return std::exchange(path_, {});
    }
    if (input.direction()) {
        reach(cursor_.cell());
        cursor_.move_to(path_.back());
    }
    return std::nullopt;
}

std::optional<WindingPath> PathSelection::handle_pointer(const Input& input,
                                                         const BoardFrame& frame) {
    const PointerInput& pointer = *input.as<PointerInput>();
    if (pointer.phase == PointerInput::Phase::move && is_held() && !pointer.held) {
        cancel(); // The release happened where the window couldn't see it.
    }
    // A nudge of the mouse must not spoil a path that the keyboard is making.
    if (cursor_.is_shown() && !path_.empty() && !input.press()) {
        return std::nullopt;
    }
    cursor_.handle(input, frame);
    if (input.press()) {
        press(frame.cell_at(pointer.at));
        pointer_ = path_.empty() ? std::nullopt : std::optional(pointer.at);
    } else if (is_held() &&
               (!pointer.is_finger || was_dragged_ || !is_finger_roll(*pointer_, pointer.at))) {
        // A fast drag skips cells between two reports of the pointer.
        constexpr float samples_per_cell = 8;
        const Point from = *std::exchange(pointer_, pointer.at);
        const int samples =
            static_cast<int>((pointer.at - from).length() / frame.cell_size() * samples_per_cell) +
            1;
        for (int sample = 1; sample <= samples; ++sample) {
            const auto cell =
                frame.cell_at(mix(from, pointer.at, to_float(sample) / to_float(samples)));
            was_dragged_ = (cell && *cell != path_.back() && reach(*cell)) || was_dragged_;
        }
    }
    if (!path_.empty()) {
        cursor_.move_to(path_.back());
    }
    if (pointer.phase != PointerInput::Phase::release || !std::exchange(pointer_, std::nullopt)) {
        return std::nullopt;
    }
    if (was_dragged_ && path_.size() == 1) {
        cancel(); // Dragging back to the start takes a path back.
        return std::nullopt;
    }
    return was_dragged_ || ends_on_release_ ? std::optional(std::exchange(path_, {}))
                                            : std::nullopt;
}

void PathSelection::press(std::optional<Cell> cell) {
    was_dragged_ = false;
    ends_on_release_ = !path_.empty() && cell == path_.back();
    if (!cell || !state_.is_open(*cell)) {
        path_.clear();
    } else if (path_.empty() || !reach(*cell)) {
        path_ = {*cell};
    }
}

bool PathSelection::reach(Cell cell) {
    if (const auto own = std::ranges::find(path_, cell); own != path_.end()) {
        path_.erase(own + 1, path_.end());
        return true;
    }
    const auto line = line_between(path_.back(), cell);
    if (!line || is_diagonal(line->direction)) {
        return false;
    }
    WindingPath longer = path_;
    for (int index = 1; index < line->length; ++index) {
        if (!state_.is_open(line->at(index)) || std::ranges::count(path_, line->at(index)) > 0) {
            return false;
        }
        longer.push_back(line->at(index));
    }
    path_ = std::move(longer);
    return true;
}

bool PathSelection::cancel() {
    pointer_.reset();
    return !std::exchange(path_, {}).empty();
}

} // namespace wonderland
