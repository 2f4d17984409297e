#include "ui/paint_tile.hpp"

#include "ui/text.hpp"

#include <array>

namespace wonderland {
namespace {

constexpr std::string_view paints = "RGBY";

void draw_emblem(Canvas& canvas, Rect box, char paint, Color color) {
    if (paint == 'R') {
        canvas.disc(box.center(), box.h * 0.47F, color);
    } else if (paint == 'G') {
        canvas.polygon(std::array{box.at(0.5F, -0.1F), box.at(1.04F, 0.88F), box.at(-0.04F, 0.88F)},
                       color);
    } else if (paint == 'B') {
        canvas.box(box.scaled(0.84F), box.h * 0.08F, color);
    } else {
        const Rect tips = box.scaled(1.14F);
        canvas.polygon(
            std::array{tips.at(0.5F, 0), tips.at(1, 0.5F), tips.at(0.5F, 1), tips.at(0, 0.5F)},
            color);
    }
}

} // namespace

Color color_of_paint(const Theme& theme, char paint) {
    return theme.paints.at(paints.find(paint));
}

void draw_paint_tile(Canvas& canvas, Rect box, char paint, float opacity) {
    const Theme& theme = canvas.theme();
    const Color color = color_of_paint(theme, paint);
    const Rect emblem = box.scaled(0.72F);
    canvas.box(box, box.h * 0.2F, color.faded(opacity));
    draw_emblem(canvas, emblem, paint, mix(color, theme.chalk, 0.72F).faded(opacity));
    draw_symbol(canvas, {&paint, 1},
                emblem.scaled(0.72F).moved({0, paint == 'G' ? box.h * 0.06F : 0}),
                theme.ink.faded(opacity));
}

} // namespace wonderland
