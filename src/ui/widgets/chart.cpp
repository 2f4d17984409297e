#include "ui/widgets/chart.hpp"

#include "ui/render/text.hpp"

namespace wonderland {

ChartAxes ChartAxes::in(const Viewport& viewport, Rect box, float values_width) {
    const float line = viewport.line(type::caption);
    const Rect values = box.cut_left(values_width, space::m);
    const Rect times = box.cut_bottom(line, space::xs);
    return {box.inset(space::s, line / 2), values, times};
}

void ChartAxes::draw_rule(Canvas& canvas, float y, std::string_view value) const {
    canvas.box({plot.x, y, plot.w, 1}, 0, canvas.theme().raised);
    draw_text(canvas, value, {values.x, y - times.h / 2, values.w, times.h},
              {type::caption, canvas.theme().muted, Align::right, Face::timer});
}

void ChartAxes::draw_ends(Canvas& canvas, std::string_view first, std::string_view last) const {
    const Color color = canvas.theme().muted;
    draw_text(canvas, first, times.column(0, 2, 0), {type::caption, color, Align::left});
    draw_text(canvas, last, times.column(1, 2, 0), {type::caption, color, Align::right});
}

} // namespace wonderland
