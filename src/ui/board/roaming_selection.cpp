#include "ui/board/roaming_selection.hpp"

namespace wonderland {
namespace {

Cell halfway(Cell one, Cell other) {
    return {(one.row + other.row) / 2, (one.col + other.col) / 2};
}

} // namespace

LineSelection RoamingSelection::selection_at(Instant now) const {
    LineSelection selection = selection_;
    if (camera_.is_drifting() && selection.is_held()) {
        // Stamped early enough that its end has finished gliding.
        selection.handle({now - duration::snap,
                          PointerInput{PointerInput::Phase::move, camera_.pointer(), true}},
                         camera_.frame(now));
    }
    return selection;
}

bool RoamingSelection::steer(const Input& input) {
    selection_ = selection_at(input.at);
    camera_.stop_drifting(input.at);
    const BoardCursor& cursor = selection_.cursor();
    return camera_.handle(input, cursor.is_shown() ? std::optional(cursor.cell()) : std::nullopt);
}

std::optional<Line> RoamingSelection::select(const Input& input) {
    const bool by_keys = (input.direction() || input.picks()) && !selection_.is_held();
    if (by_keys) {
        bring_cursor();
    }
    const auto completed = selection_.handle(input, camera_.frame(input.at));
    if (by_keys) {
        camera_.follow(selection_.cursor().cell(), input.at);
    } else if (const auto line = selection_.line();
               line && line->length > 1 && selection_.is_held()) {
        camera_.drift(line->direction, input.at);
    }
    return completed;
}

void RoamingSelection::look_at(Cell one, Cell other, Instant now) {
    camera_.center_on(one, other, now);
    if (camera_.zooms() && !selection_.line()) {
        selection_.move_cursor(halfway(one, other));
    }
}

void RoamingSelection::transpose() {
    camera_.transpose();
    selection_.move_cursor(transposed(selection_.cursor().cell()));
}

/// In the middle of a selection the cursor stays, and the camera goes back to it.
void RoamingSelection::bring_cursor() {
    if (camera_.zooms() && !selection_.line()) {
        const auto [first, last] = camera_.destination().cells_in_sight(-1);
        const Cell cell = selection_.cursor().cell();
        if (cell.row < first.row || cell.row > last.row || cell.col < first.col ||
            cell.col > last.col) {
            selection_.move_cursor(halfway(first, last));
        }
    }
}

} // namespace wonderland
