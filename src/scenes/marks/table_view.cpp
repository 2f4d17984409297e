#include "scenes/marks/table_view.hpp"

#include "ui/render/text.hpp"
#include "ui/widgets/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace wonderland {
namespace {

constexpr float least_row = 46;
constexpr float least_item = 64;
constexpr float least_upright_item = 96;
constexpr float names_width = 190;
constexpr float most_names_share = 0.3F;
constexpr int rows_for_a_notch = 2;

/// Room for the longest usual detail, which may shrink a little.
float least_column(const Viewport& viewport) {
    return viewport.roomy(viewport.text_width("9 misses, 9 hints", type::caption) /
                          viewport.text_scale);
}

} // namespace

void draw_table_cell(Canvas& canvas, Rect box, const TableCell& cell, bool focused) {
    using Look = TableCell::Look;
    const Theme& theme = canvas.theme();
    const bool is_label = cell.look == Look::heading || cell.look == Look::name;
    box = box.inset(space::hair);
    canvas.box(box, radius::key, is_label ? theme.raised : theme.panel);
    const bool is_marked = cell.tone == Tone::warning || cell.tone == Tone::bad;
    canvas.outline(box, radius::key, 1, is_marked ? color_of(cell.tone, theme) : theme.edge);
    if (focused) {
        draw_focus_ring(canvas, box.inset(space::hair), radius::key);
    }

    const bool is_left = cell.look == Look::name || cell.look == Look::item;
    const Align align = is_left ? Align::left : Align::center;
    const Color toned = color_of(cell.tone, theme);
    Rect rest =
        box.inset(cell.look == Look::item ? space::m : space::xs + space::hair, space::hair);
    if (cell.detail.empty() && is_label) {
        draw_paragraph(canvas, cell.text, rest, {type::body, toned, align});
        return;
    }
    if (!cell.detail.empty()) {
        const float share = cell.look == Look::item ? 0.55F : 0.44F;
        const TextStyle style{type::caption, is_marked ? toned : theme.muted, align};
        const Rect below = rest.cut_bottom(rest.h * share);
        cell.look == Look::item ? draw_paragraph(canvas, cell.detail, below, style)
                                : draw_text(canvas, cell.detail, below, style);
    }
    draw_text(canvas, cell.text, rest,
              {type::body, cell.detail.empty() ? toned : theme.text, align});
}

float TableView::Axis::place() const {
    return to_float(skipped) / to_float(std::max(most_skipped(), 1));
}

/// The room is for those that scroll.
void TableView::Axis::fit(float room, float least_pitch, float most_pitch) {
    shown = std::min(std::max(static_cast<int>(room / least_pitch), 1), count - fixed);
    pitch = std::min(room / to_float(std::max(shown, 1)), most_pitch);
    skip(skipped);
}

void TableView::Axis::skip(int wanted) {
    skipped = std::clamp(wanted, 0, most_skipped());
}

void TableView::Axis::follow(ScrollBar& bar, const PointerInput& pointer) {
    if (const auto wanted = bar.handle(pointer, place())) {
        skip(static_cast<int>(std::lround(*wanted * to_float(most_skipped()))));
    }
}

std::optional<int> TableView::Axis::go_from(int index, int by) {
    const int next = index < fixed && by > 0 ? fixed + skipped : index + by;
    if (next < 0 || next >= count) {
        return std::nullopt;
    }
    if (next >= fixed) {
        skip(std::clamp(skipped, next - fixed - shown + 1, next - fixed));
    }
    return next;
}

void TableView::arrange(const Viewport& viewport, Rect area, Size size) {
    const bool is_list = size.cols == 1;
    rows_.count = size.rows;
    columns_.count = size.cols;
    rows_.fixed = columns_.fixed = is_list ? 0 : 1;

    const float item = viewport.is_upright() ? least_upright_item : least_item;
    const float row = viewport.pressable(viewport.roomy(is_list ? item : least_row));
    const Point corner =
        is_list ? Point{}
                : Point{std::min(viewport.roomy(names_width), area.w * most_names_share), row};
    const float column = is_list ? area.w : least_column(viewport);

    const bool overflows =
        corner.y + row * to_float(size.rows - rows_.fixed) + ScrollBar::breadth > area.h;
    Rect down_track = area.cut_right(overflows ? ScrollBar::breadth : 0);
    columns_.fit(area.w - corner.x, column, 2 * column);
    const Rect across_track = area.cut_bottom(columns_.most_skipped() > 0 ? ScrollBar::breadth : 0);
    rows_.fit(area.h - corner.y, row, overflows ? 2 * row : row);
    down_track.h = area.h;
    body_ = area;

    const auto share = [](const Axis& axis) {
        return axis.most_skipped() > 0 ? to_float(axis.shown) / to_float(axis.count - axis.fixed)
                                       : 1;
    };
    down_bar_.arrange(down_track, share(rows_));
    across_bar_.arrange(across_track, share(columns_));

    places_.clear();
    for (int down = 0; down < rows_.fixed + rows_.shown; ++down) {
        Rect strip = area.cut_top(down < rows_.fixed ? corner.y : rows_.pitch);
        for (int across = 0; across < columns_.fixed + columns_.shown; ++across) {
            places_.push_back(
                {{rows_.index_at(down), columns_.index_at(across)},
                 strip.cut_left(across < columns_.fixed ? corner.x : columns_.pitch)});
        }
    }
}

void TableView::handle(const Input& input) {
    const auto* pointer = input.as<PointerInput>();
    was_dragged_ = was_dragged_ && pointer != nullptr && !input.press();
    if (const auto* scroll = input.as<ScrollInput>()) {
        // With nothing below, the wheel goes across.
        Axis& axis = rows_.most_skipped() > 0 ? rows_ : columns_;
        axis.skip(axis.skipped + scroll->notches * std::min(rows_for_a_notch, axis.shown));
    } else if (input.repeats(Action::page_down) || input.repeats(Action::page_up)) {
        rows_.skip(rows_.skipped + (input.repeats(Action::page_down) ? rows_.shown : -rows_.shown));
    }
    if (pointer == nullptr) {
        return;
    }
    rows_.follow(down_bar_, *pointer);
    columns_.follow(across_bar_, *pointer);
    if (input.press() && body_.contains(pointer->at)) {
        grip_ = Grip{pointer->at, {rows_.skipped, columns_.skipped}};
    } else if (grip_) {
        const Point moved = grip_->at - pointer->at;
        was_dragged_ = was_dragged_ || moved.length() > space::l;
        rows_.skip(grip_->skipped.row + static_cast<int>(std::lround(moved.y / rows_.pitch)));
        columns_.skip(grip_->skipped.col + static_cast<int>(std::lround(moved.x / columns_.pitch)));
    }
    if (!pointer->held) {
        grip_.reset();
    }
}

std::optional<Cell> TableView::go_from(Cell cell, Direction way) {
    const Cell by = offset_of(way);
    const auto row = rows_.go_from(cell.row, by.row);
    const auto column = columns_.go_from(cell.col, by.col);
    return row && column ? std::optional(Cell{*row, *column}) : std::nullopt;
}

void TableView::scroll_to(Cell cell) {
    rows_.skipped = cell.row - rows_.fixed;
    columns_.skipped = cell.col - columns_.fixed;
}

void TableView::draw(Canvas& canvas) const {
    down_bar_.draw(canvas, rows_.place());
    across_bar_.draw(canvas, columns_.place());
}

} // namespace wonderland
