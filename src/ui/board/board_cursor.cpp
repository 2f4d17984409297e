#include "ui/board/board_cursor.hpp"

#include "ui/widgets/outfit.hpp"

namespace wonderland {

std::optional<Cell> BoardCursor::handle(const Input& input, const BoardFrame& frame) {
    if (const auto* pointer = input.as<PointerInput>()) {
        is_shown_ = false;
        is_finger_ = pointer->is_finger;
        hovered_ = frame.cell_at(pointer->at);
        if (input.press() && hovered_) {
            cell_ = *hovered_;
            return cell_;
        }
    } else if (const auto direction = input.direction()) {
        is_shown_ = true;
        cell_ = step_within(frame.size(), cell_, *direction);
    } else if (input.picks()) {
        is_shown_ = true;
        return cell_;
    }
    return std::nullopt;
}

void draw_cursor(Canvas& canvas, Rect cell) {
    const Rect box = cell.scaled(0.94F);
    const float thickness = std::min(stroke::bold, cell.w / 10);
    // Light under dark, to show on paper and on holes alike.
    canvas.outline(box, cell.w * BoardFrame::margin, thickness * 2, canvas.theme().paper);
    canvas.outline(box, cell.w * BoardFrame::margin, thickness, canvas.theme().ink);
    draw_focus_trail(canvas, box, std::min(space::m, cell.w / 4));
}

} // namespace wonderland
