#include "ui/board/board_frame.hpp"

namespace wonderland {
namespace {

constexpr float largest_cell = 104;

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

Span BoardFrame::cells_in_sight(float slack) const {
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

Rect BoardFrame::box_between(Point from, Point to) const {
    return Rect::around(mix(from, to, 0.5F), std::abs(to.x - from.x) + cell_,
                        std::abs(to.y - from.y) + cell_);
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

Cell step_within(Size size, Cell from, Direction direction) {
    return size.contains(step(from, direction)) ? step(from, direction) : from;
}

Cell nearest_cell(Size size, GridPoint point) {
    return {static_cast<int>(std::lround(std::clamp(point.row, 0.0, size.rows - 1.0))),
            static_cast<int>(std::lround(std::clamp(point.col, 0.0, size.cols - 1.0)))};
}

} // namespace wonderland
