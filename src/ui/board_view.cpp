#include "ui/board_view.hpp"

namespace wonderland {
namespace {

constexpr float largest_cell = 104;
/// In cells.
constexpr float margin = 0.25F;
constexpr float capsule_share = 0.39F;

} // namespace

BoardFrame::BoardFrame(Size size, Rect area)
    : size_(size), cell_(std::min({area.w / (to_float(size.cols) + 2 * margin),
                                   area.h / (to_float(size.rows) + 2 * margin), largest_cell})) {
    cells_ = Rect::around(area.center(), cell_ * to_float(size.cols), cell_ * to_float(size.rows));
}

Rect BoardFrame::sheet() const {
    return cells_.inset(-margin * cell_);
}

Point BoardFrame::center_of(Cell cell) const {
    return {cells_.x + (to_float(cell.col) + 0.5F) * cell_,
            cells_.y + (to_float(cell.row) + 0.5F) * cell_};
}

GridPoint BoardFrame::locate(Point point) const {
    return {(point.y - cells_.y) / cell_ - 0.5, (point.x - cells_.x) / cell_ - 0.5};
}

std::optional<Cell> BoardFrame::cell_at(Point point) const {
    if (size_.area() == 0 || !sheet().contains(point)) {
        return std::nullopt;
    }
    const auto [row, col] = locate(point);
    return Cell{std::clamp(static_cast<int>(std::lround(row)), 0, size_.rows - 1),
                std::clamp(static_cast<int>(std::lround(col)), 0, size_.cols - 1)};
}

float BoardFrame::capsule_radius() const {
    return cell_ * capsule_share;
}

Cell step_within(Size size, Cell from, Direction direction) {
    return size.contains(step(from, direction)) ? step(from, direction) : from;
}

void draw_patch(Canvas& canvas, Point center, float cell_size) {
    const float side = cell_size * (1 + 2 * margin);
    canvas.box(Rect::around(center, side, side), cell_size * margin, canvas.theme().paper);
}

void draw_cursor(Canvas& canvas, Rect cell) {
    const Rect box = cell.scaled(0.94F);
    const float thickness = std::min(stroke::bold, cell.w / 10);
    // Light under dark, to show on paper and on holes alike.
    canvas.outline(box, cell.w * margin, thickness * 2, canvas.theme().paper);
    canvas.outline(box, cell.w * margin, thickness, canvas.theme().ink);
}

} // namespace wonderland
