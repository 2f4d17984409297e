#include "ui/board/line_selection.hpp"

namespace wonderland {
namespace {

Cell snap_to_line(Size board, Cell from, GridPoint toward) {
    return snap_drag(board, from, toward).last();
}

std::optional<Line> line_along(const std::optional<Span>& span) {
    return span ? line_between(span->from, span->to) : std::nullopt;
}

} // namespace

LineSelection::LineSelection() : drag_(snap_to_line) {}

std::optional<Line> LineSelection::handle(const Input& input, const BoardFrame& frame) {
    return line_along(drag_.handle(input, frame));
}

std::optional<Line> LineSelection::line() const {
    return line_along(drag_.span());
}

void LineSelection::draw(Canvas& canvas, const BoardFrame& frame, Color color, Instant now) const {
    if (const auto& span = drag_.span()) {
        const Point start = frame.center_of(span->from);
        const Point end = drag_.free_end(canvas, frame, now);
        canvas.capsule(start, end, frame.capsule_radius(), color);
        canvas.capsule_outline(start, end, frame.capsule_radius(),
                               std::min(stroke::bold, frame.cell_size() / 12), canvas.theme().ink);
    }
}

} // namespace wonderland
