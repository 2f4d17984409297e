#include "ui/board/upright.hpp"

#include "ui/board/drawing.hpp"

#include <algorithm>

namespace wonderland {

float sparing(const Viewport& viewport, float height) {
    constexpr float most_growth = 1.25F;
    return std::min(viewport.roomy(height), height * most_growth);
}

Rect cut_under_board(Rect& area, Size board, float least, float most) {
    const float left = area.h - BoardFrame(board, area).sheet().h - upright_gap;
    return area.cut_bottom(std::min(std::max(left, std::min(least, area.h / 2)), most),
                           upright_gap);
}

int keys_across(float width) {
    return std::max(static_cast<int>((width + space::xs) / (extent::fingertip + space::xs)), 1);
}

void draw_side_button(Canvas& canvas, Rect box, std::string_view label, bool is_on) {
    const Theme& theme = canvas.theme();
    draw_edged_box(canvas, box, radius::control, is_on ? theme.highlight() : theme.lit);
    draw_text(canvas, label, box.inset(space::xs), {type::caption, is_on ? theme.ink : theme.text});
}

Point above_board(const Viewport& viewport, const BoardFrame& frame) {
    return frame.window().value_or(frame.sheet()).at(0.5F, 0) -
           Point{0, viewport.line(type::label) / 2 + space::s};
}

} // namespace wonderland
