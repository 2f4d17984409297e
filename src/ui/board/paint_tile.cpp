#include "ui/board/paint_tile.hpp"

#include "ui/render/text.hpp"

#include <algorithm>
#include <array>

namespace wonderland {
namespace {

constexpr std::string_view paints = "RGBY";

// As shares of a tile.
constexpr float emblem_share = 0.78F;
constexpr float usual_letter = 0.7F;
constexpr float largest_letter = 1.5F;
constexpr float triangle_drop = 0.08F;

/// On a small tile the letter keeps a box of this height, and the emblem fades to make way.
constexpr float least_letter_height = 26;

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

void draw_paint_tile(Canvas& canvas, Rect box, char paint, float opacity, float zoom) {
    const Theme& theme = canvas.theme();
    const Color color = theme.paints.at(paints.find(paint));
    const float letter =
        std::clamp(canvas.viewport().roomy(least_letter_height) / std::max(box.h, 1.0F),
                   usual_letter, largest_letter);
    const float emblem = (largest_letter - letter) / (largest_letter - usual_letter);
    canvas.box(box.scaled(zoom), box.h * zoom * 0.2F, color.faded(opacity));
    draw_emblem(canvas, box.scaled(emblem_share * zoom), paint,
                mix(color, theme.chalk, 0.72F).faded(opacity * emblem));
    // The letter is the last to fade, so that a tile at half strength can still be read.
    draw_symbol(canvas, {&paint, 1},
                box.scaled(letter).moved({0, paint == 'G' ? box.h * triangle_drop * emblem : 0}),
                theme.ink.faded(2 * opacity), zoom);
}

} // namespace wonderland
