#include "ui/widgets/icons.hpp"

#include "ui/render/motion.hpp"
#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/fireworks.hpp"

#include <array>

namespace wonderland {
namespace {

/// Half the width of a stroke, as a share of the icon's size.
constexpr float pen = 0.085F;

} // namespace

void draw_tick(Canvas& canvas, Point center, float size, Color color) {
    const Rect box = Rect::around(center, size, size);
    canvas.capsule(box.at(0.12F, 0.55F), box.at(0.38F, 0.8F), size * pen, color);
    canvas.capsule(box.at(0.38F, 0.8F), box.at(0.88F, 0.2F), size * pen, color);
}

void draw_cross(Canvas& canvas, Point center, float size, Color color) {
    const Rect box = Rect::around(center, size, size).scaled(0.62F);
    canvas.capsule(box.at(0, 0), box.at(1, 1), size * pen, color);
    canvas.capsule(box.at(1, 0), box.at(0, 1), size * pen, color);
}

void draw_arrow(Canvas& canvas, Point center, float size, Direction direction, Color color) {
    const Cell offset = offset_of(direction);
    const Point ahead = Point{to_float(offset.col), to_float(offset.row)}.unit() * (size * 0.4F);
    const Point tip = center + ahead;
    canvas.capsule(center - ahead, tip, size * pen, color);
    canvas.capsule(tip, tip + (ahead.turned() - ahead) * 0.75F, size * pen, color);
    canvas.capsule(tip, tip - (ahead.turned() + ahead) * 0.75F, size * pen, color);
}

void draw_heart(Canvas& canvas, Point center, float size, Color color) {
    const Rect box = Rect::around(center, size, size);
    canvas.disc(box.at(0.29F, 0.34F), size * 0.27F, color);
    canvas.disc(box.at(0.71F, 0.34F), size * 0.27F, color);
    canvas.polygon(std::array{box.at(0.095F, 0.527F), box.at(0.5F, 0.25F), box.at(0.905F, 0.527F),
                              box.at(0.5F, 0.95F)},
                   color);
}

void draw_star(Canvas& canvas, Point center, float size, Color color) {
    std::array<Point, 10> corners;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const float reach = index % 2 == 0 ? 0.52F : 0.25F;
        corners[index] =
            center + heading(full_turn * (to_float(index) / 10 - 0.25F)) * (size * reach);
    }
    canvas.polygon(corners, color);
}

void draw_medal(Canvas& canvas, Point center, float size, Medal medal, float zoom) {
    const Theme& theme = canvas.theme();
    const Rect box = Rect::around(center, size, size).scaled(zoom);
    if (medal == Medal::none) {
        canvas.disc(center, box.w * 0.38F, theme.sunken);
        canvas.ring(center, box.w * 0.38F, 1, theme.edge);
        return;
    }
    const Color metal = theme.medal(medal);
    canvas.polygon(std::array{box.at(0.27F, 0.55F), box.at(0.52F, 0.68F), box.at(0.34F, 1.02F),
                              box.at(0.1F, 0.9F)},
                   theme.accent(Accent::pink));
    canvas.polygon(std::array{box.at(0.48F, 0.68F), box.at(0.73F, 0.55F), box.at(0.9F, 0.9F),
                              box.at(0.66F, 1.02F)},
                   theme.accent(Accent::teal));
    const Point face = box.at(0.5F, 0.42F);
    canvas.disc(face, box.w * 0.42F, mix(metal, theme.ink, 0.22F));
    canvas.disc(face, box.w * 0.34F, metal);
    constexpr std::array<std::string_view, 4> places{"", "3", "2", "1"};
    draw_symbol(canvas, places[static_cast<std::size_t>(medal)],
                Rect::around(face, size, size * 0.9F), theme.ink, zoom);
    canvas.label(LabelRole::text, phrase("{} medal", name_of(medal)), box);
}

void draw_burst(Canvas& canvas, Point center, float reach, float t, int pieces) {
    for (int piece = 0; piece < pieces && t > 0 && t < 1 && is_festive(canvas); ++piece) {
        const Point flight =
            heading(full_turn * scatter(piece, 1)) * (reach * (0.35F + 0.65F * scatter(piece, 2)));
        const Point place = center + flight * ease_out(t) + Point{0, reach * 0.35F * t * t};
        const float size =
            std::min(reach * 0.05F, space::xs) * (0.6F + scatter(piece, 3)) * (1 - t * t);
        const Point spin = heading(full_turn * (scatter(piece, 4) + t)) * size;
        canvas.capsule(place - spin, place + spin, size * 0.6F, canvas.theme().accent_at(piece));
    }
}

} // namespace wonderland
