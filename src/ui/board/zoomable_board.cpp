#include "ui/board/zoomable_board.hpp"

#include <algorithm>

namespace wonderland {
namespace {

Cell halfway(Cell one, Cell other) {
    return {(one.row + other.row) / 2, (one.col + other.col) / 2};
}

/// Toward the edges of the window that a point is at or past.
std::optional<Direction> way_out(Rect window, Point point) {
    const Rect inside = window.inset(space::m);
    const Cell way{
        static_cast<int>(point.y > inside.bottom()) - static_cast<int>(point.y < inside.y),
        static_cast<int>(point.x > inside.right()) - static_cast<int>(point.x < inside.x)};
    const auto line = way != Cell{} ? line_between({}, way) : std::nullopt;
    return line ? std::optional(line->direction) : std::nullopt;
}

} // namespace

DragSelection ZoomableBoard::selection_at(Instant now) const {
    DragSelection later = selection;
    if (camera.is_drifting() && selection.is_held()) {
        // Stamped early enough that its end has finished gliding.
        later.handle(
            {now - duration::snap, PointerInput{PointerInput::Phase::move, camera.pointer(), true,
                                                selection.cursor().is_finger()}},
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
    } else if (camera.zooms() && selection.is_held() && !line) {
        if (const auto way = way_out(*camera.destination().window(), camera.pointer())) {
            camera.drift(*way, input.at);
        }
    }
    return completed;
}

std::optional<Cell> ZoomableBoard::pick(const Input& input) {
    select(input);
    return selection.cancel() ? std::optional(selection.cursor().cell()) : std::nullopt;
}

std::optional<Rect> ZoomableBoard::place_of(Cell cell) const {
    const BoardFrame frame = camera.destination();
    const Point first = frame.within_window(frame.box_of(cell).at(0, 0));
    const Point last = frame.within_window(frame.box_of(cell).at(1, 1));
    return first.x < last.x && first.y < last.y
               ? std::optional(Rect{first.x, first.y, last.x - first.x, last.y - first.y})
               : std::nullopt;
}

void ZoomableBoard::bring_into_sight(std::span<const Cell> cells) {
    if (cells.empty() || !camera.zooms()) {
        return;
    }
    const auto [top, bottom] = std::ranges::minmax(cells, {}, &Cell::row);
    const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::col);
    const auto [first, last] = camera.destination().cells_in_sight(-1);
    if (top.row < first.row || bottom.row > last.row || left.col < first.col ||
        right.col > last.col) {
        camera.cut_to({top.row, left.col}, {bottom.row, right.col});
    }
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
