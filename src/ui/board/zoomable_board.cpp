#include "ui/board/zoomable_board.hpp"

namespace wonderland {
namespace {

Cell halfway(Cell one, Cell other) {
    return {(one.row + other.row) / 2, (one.col + other.col) / 2};
}

} // namespace

DragSelection ZoomableBoard::selection_at(Instant now) const {
    DragSelection later = selection;
    if (camera.is_drifting() && selection.is_held()) {
        // Stamped early enough that its end has finished gliding.
        later.handle(
            {now - duration::snap, PointerInput{PointerInput::Phase::move, camera.pointer(), true}},
            camera.frame(now));
    }
    return later;
}

bool ZoomableBoard::handle_camera(const Input& input) {
    selection = selection_at(input.at);
    camera.stop_drifting(input.at);
    const BoardCursor& cursor = selection.cursor();
    return camera.handle(input, cursor.is_shown() ? std::optional(cursor.cell()) : std::nullopt);
}

std::optional<Span> ZoomableBoard::select(const Input& input) {
    const bool by_keys = (input.direction() || input.picks()) && !selection.is_held();
    // In the middle of a selection the cursor stays, and the camera goes back to it.
    if (by_keys && camera.zooms() && !selection.span()) {
        const auto [first, last] = camera.destination().cells_in_sight(-1);
        const Cell cell = selection.cursor().cell();
        if (cell.row < first.row || cell.row > last.row || cell.col < first.col ||
            cell.col > last.col) {
            selection.move_cursor(halfway(first, last));
        }
    }
    const auto completed = selection.handle(input, camera.frame(input.at));
    if (by_keys) {
        camera.follow(selection.cursor().cell(), input.at);
    } else if (const auto line = selection.line();
               line && line->length > 1 && selection.is_held()) {
        camera.drift(line->direction, input.at);
    }
    return completed;
}

void ZoomableBoard::look_at(Cell one, Cell other, Instant now) {
    camera.center_on(one, other, now);
    if (camera.zooms() && !selection.span()) {
        selection.move_cursor(halfway(one, other));
    }
}

void ZoomableBoard::transpose() {
    camera.transpose();
    selection.move_cursor(transposed(selection.cursor().cell()));
}

} // namespace wonderland
