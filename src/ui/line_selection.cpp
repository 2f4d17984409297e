#include "ui/line_selection.hpp"

#include "ui/motion.hpp"

#include <utility>

namespace wonderland {
namespace {

GridPoint middle_of(Cell cell) {
    return {static_cast<double>(cell.row), static_cast<double>(cell.col)};
}

} // namespace

std::optional<Line> LineSelection::handle(const Input& input, const BoardFrame& frame) {
    if (const auto* pointer = input.as<PointerInput>()) {
        return point(*pointer, frame, input.at);
    }
    if (input.is(WindowChange::focus_lost) || input.is(WindowChange::resized)) {
        cancel();
    } else if (const auto direction = input.direction(); direction && !pressed_) {
        shows_cursor_ = true;
        cursor_ = step_within(frame.size(), cursor_, *direction);
        stretch(middle_of(cursor_), frame, input.at);
    } else if (input.picks() && !pressed_) {
        shows_cursor_ = true;
        if (line_) {
            return complete();
        }
        begin(cursor_, frame);
    }
    return std::nullopt;
}

std::optional<Line> LineSelection::point(const PointerInput& pointer, const BoardFrame& frame,
                                         Instant at) {
    hovered_ = frame.cell_at(pointer.at);
    if (pointer.phase == PointerInput::Phase::press) {
        pressed_ = hovered_;
        second_click_ = line_.has_value();
        dragged_ = false;
        if (!pressed_) {
            cancel();
        } else if (!second_click_) {
            begin(*pressed_, frame);
        }
    } else if (pointer.phase == PointerInput::Phase::move && pressed_ && !pointer.held) {
        cancel(); // The release happened where the window couldn't see it.
    }
    // A nudge of the mouse must not spoil a selection that the keyboard is making.
    if (shows_cursor_ && line_ && !pressed_) {
        return std::nullopt;
    }
    shows_cursor_ = false;

    const GridPoint toward = frame.locate(pointer.at);
    if (pressed_ && snap_drag(frame.size(), *pressed_, toward).length > 1) {
        dragged_ = true;
        if (std::exchange(second_click_, false)) {
            begin(*pressed_, frame);
        }
    }
    stretch(toward, frame, at);
    return pointer.phase == PointerInput::Phase::release && pressed_ ? release(frame)
                                                                     : std::nullopt;
}

std::optional<Line> LineSelection::release(const BoardFrame& frame) {
    const Cell pressed = *std::exchange(pressed_, std::nullopt);
    cursor_ = line_->last();
    if (second_click_) {
        // A click anywhere in a cell means that cell, however near its corner.
        line_ = snap_drag(frame.size(), line_->start, middle_of(pressed));
        return complete();
    }
    if (line_->length > 1) {
        return complete();
    }
    if (dragged_) {
        cancel(); // Dragging back to the start takes a selection back.
    }
    return std::nullopt;
}

void LineSelection::begin(Cell cell, const BoardFrame& frame) {
    line_ = Line{cell};
    glide_from_ = frame.center_of(cell);
}

void LineSelection::stretch(GridPoint toward, const BoardFrame& frame, Instant at) {
    if (const auto stretched =
            line_ ? std::optional(snap_drag(frame.size(), line_->start, toward)) : std::nullopt;
        stretched != line_) {
        glide_from_ = free_end(frame, at);
        glide_began_ = at;
        line_ = stretched;
    }
}

std::optional<Line> LineSelection::complete() {
    return std::exchange(line_, std::nullopt);
}

bool LineSelection::cancel() {
    pressed_.reset();
    return complete().has_value();
}

Point LineSelection::free_end(const BoardFrame& frame, Instant now) const {
    return mix(glide_from_, frame.center_of(line_->last()),
               ease_out(progress(now - glide_began_, duration::snap)));
}

void LineSelection::draw(Canvas& canvas, const BoardFrame& frame, Color color, Instant now) const {
    if (line_) {
        const Point start = frame.center_of(line_->start);
        const Point end = free_end(frame, now);
        canvas.capsule(start, end, frame.capsule_radius(), color);
        canvas.capsule_outline(start, end, frame.capsule_radius(),
                               std::min(stroke::bold, frame.cell_size() / 12), canvas.theme().ink);
    }
}

} // namespace wonderland
