#include "ui/board/drag_selection.hpp"

namespace wonderland {
namespace {

GridPoint grid_middle_of(Cell cell) {
    return {static_cast<double>(cell.row), static_cast<double>(cell.col)};
}

} // namespace

std::optional<Span> DragSelection::handle(const Input& input, const BoardFrame& frame) {
    if (input.as<PointerInput>() != nullptr) {
        return handle_pointer(input, frame);
    }
    if (input.is(WindowChange::focus_lost) || input.is(WindowChange::resized)) {
        cancel();
    }
    if (pressed_) {
        return std::nullopt;
    }
    if (const auto picked = cursor_.handle(input, frame)) {
        if (span_) {
            return complete();
        }
        begin(*picked, frame);
    } else if (input.direction()) {
        stretch(grid_middle_of(cursor_.cell()), frame, input.at);
    }
    return std::nullopt;
}

std::optional<Span> DragSelection::handle_pointer(const Input& input, const BoardFrame& frame) {
    const PointerInput& pointer = *input.as<PointerInput>();
    if (pointer.phase == PointerInput::Phase::press) {
        pressed_ = frame.cell_at(pointer.at);
        second_click_ = span_.has_value();
        dragged_ = false;
        pressed_at_ = pointer.at;
        if (!pressed_) {
            cancel();
        } else if (!second_click_) {
            begin(*pressed_, frame);
        }
    } else if (pointer.phase == PointerInput::Phase::move && pressed_ && !pointer.held) {
        cancel(); // The release happened where the window couldn't see it.
    }
    // A nudge of the mouse must not spoil a selection that the keyboard is making.
    if (cursor_.is_shown() && span_ && !pressed_) {
        return std::nullopt;
    }
    cursor_.handle(input, frame);

    if (pointer.is_finger && !pressed_) {
        return std::nullopt; // Between two taps it points at nothing.
    }
    const bool is_tap = pointer.is_finger && !dragged_ && is_finger_roll(pressed_at_, pointer.at);
    const Point at = is_tap ? frame.center_of(*pressed_) : pointer.at;
    const GridPoint toward =
        frame.locate(span_ ? frame.stop_at_window(frame.center_of(span_->from), at) : at);
    if (pressed_ && snap_(frame.size(), *pressed_, toward) != *pressed_) {
        dragged_ = true;
        if (std::exchange(second_click_, false)) {
            begin(*pressed_, frame);
        }
    }
    stretch(toward, frame, input.at);
    return pointer.phase == PointerInput::Phase::release && pressed_ ? release(frame)
                                                                     : std::nullopt;
}

std::optional<Span> DragSelection::release(const BoardFrame& frame) {
    const Cell pressed = *std::exchange(pressed_, std::nullopt);
    cursor_.move_to(span_->to);
    if (second_click_) {
        // A click anywhere in a cell means that cell, however near its corner.
        span_->to = snap_(frame.size(), span_->from, grid_middle_of(pressed));
        return complete();
    }
    if (span_->to != span_->from) {
        return complete();
    }
    if (dragged_) {
        cancel(); // Dragging back to the start takes a selection back.
    }
    return std::nullopt;
}

void DragSelection::begin(Cell cell, const BoardFrame& frame) {
    span_ = {cell, cell};
    glide_from_ = frame.center_of(cell);
}

void DragSelection::stretch(GridPoint toward, const BoardFrame& frame, Instant at) {
    if (!span_) {
        return;
    }
    if (const Cell end = snap_(frame.size(), span_->from, toward); end != span_->to) {
        glide_from_ = glided(frame, progress(at - glide_began_, duration::snap));
        glide_began_ = at;
        span_->to = end;
    }
}

bool DragSelection::cancel() {
    pressed_.reset();
    return complete().has_value();
}

Point DragSelection::free_end(const Canvas& canvas, const BoardFrame& frame, Instant now) const {
    return glided(frame, canvas.motion(now - glide_began_, duration::snap));
}

void DragSelection::draw_capsule(Canvas& canvas, const BoardFrame& frame, Instant now) const {
    if (span_) {
        const Point start = frame.center_of(span_->from);
        const Point end = free_end(canvas, frame, now);
        canvas.capsule(start, end, frame.capsule_radius(), canvas.theme().accent(Accent::violet));
        canvas.capsule_outline(start, end, frame.capsule_radius(),
                               std::min(stroke::bold, frame.cell_size() / 12), canvas.theme().ink);
    }
}

Point DragSelection::glided(const BoardFrame& frame, float t) const {
    return mix(glide_from_, frame.center_of(span_->to), ease_out(t));
}

} // namespace wonderland
