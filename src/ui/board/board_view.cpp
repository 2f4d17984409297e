#include "ui/board/board_view.hpp"

namespace wonderland {
namespace {

constexpr float largest_cell = 104;
constexpr float capsule_share = 0.39F;

Cell nearest_cell(Size size, GridPoint point) {
    return {std::clamp(static_cast<int>(std::lround(point.row)), 0, size.rows - 1),
            std::clamp(static_cast<int>(std::lround(point.col)), 0, size.cols - 1)};
}

} // namespace

BoardFrame::BoardFrame(Size size, Rect area)
    : size_(size), cell_(std::min({area.w / (to_float(size.cols) + 2 * margin),
                                   area.h / (to_float(size.rows) + 2 * margin), largest_cell})) {
    cells_ = Rect::around(area.center(), cell_ * to_float(size.cols), cell_ * to_float(size.rows));
}

BoardFrame::BoardFrame(Size size, Rect window, float cell_size, Point middle)
    : size_(size), cell_(cell_size), window_(window) {
    const Point corner = window.center() - middle * cell_;
    cells_ = {corner.x, corner.y, cell_ * to_float(size.cols), cell_ * to_float(size.rows)};
}

Rect BoardFrame::sheet() const {
    return cells_.inset(-margin * cell_);
}

CellBlock BoardFrame::cells_in_sight(float slack) const {
    if (!window_) {
        return {{0, 0}, {size_.rows - 1, size_.cols - 1}};
    }
    const Rect reach = window_->inset(-slack * cell_);
    return {nearest_cell(size_, locate(reach.at(0, 0))),
            nearest_cell(size_, locate(reach.at(1, 1)))};
}

Point BoardFrame::within_window(Point point) const {
    return window_ ? Point{std::clamp(point.x, window_->x, window_->right()),
                           std::clamp(point.y, window_->y, window_->bottom())}
                   : point;
}

Point BoardFrame::stop_at_window(Point from, Point to) const {
    if (!window_) {
        return to;
    }
    const auto share = [](float start, float stop, float end) {
        return start == end ? 1 : std::clamp((stop - start) / (end - start), 0.0F, 1.0F);
    };
    const Point stop = within_window(to);
    return within_window(
        mix(from, to, std::min(share(from.x, stop.x, to.x), share(from.y, stop.y, to.y))));
}

Point BoardFrame::center_of(Cell cell) const {
    return {cells_.x + (to_float(cell.col) + 0.5F) * cell_,
            cells_.y + (to_float(cell.row) + 0.5F) * cell_};
}

GridPoint BoardFrame::locate(Point point) const {
    return {(point.y - cells_.y) / cell_ - 0.5, (point.x - cells_.x) / cell_ - 0.5};
}

std::optional<Cell> BoardFrame::cell_at(Point point) const {
    if (size_.area() == 0 || !sheet().contains(point) || (window_ && !window_->contains(point))) {
        return std::nullopt;
    }
    return nearest_cell(size_, locate(point));
}

float BoardFrame::capsule_radius() const {
    return cell_ * capsule_share;
}

Cell step_within(Size size, Cell from, Direction direction) {
    return size.contains(step(from, direction)) ? step(from, direction) : from;
}

void draw_patch(Canvas& canvas, Point center, float cell_size) {
    const float side = cell_size * (1 + 2 * BoardFrame::margin);
    canvas.box(Rect::around(center, side, side), cell_size * BoardFrame::margin,
               canvas.theme().paper);
}

void draw_cursor(Canvas& canvas, Rect cell) {
    const Rect box = cell.scaled(0.94F);
    const float thickness = std::min(stroke::bold, cell.w / 10);
    // Light under dark, to show on paper and on holes alike.
    canvas.outline(box, cell.w * BoardFrame::margin, thickness * 2, canvas.theme().paper);
    canvas.outline(box, cell.w * BoardFrame::margin, thickness, canvas.theme().ink);
}

} // namespace wonderland
