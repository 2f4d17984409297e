#include "ui/widgets/backdrop.hpp"

#include "ui/render/motion.hpp"

#include <array>

namespace wonderland {
namespace {

constexpr float swag_width = 320;
constexpr float swag_sag = 16;
constexpr int bulbs_per_swag = 7;
constexpr float bulb_radius = 4.5F;
constexpr float hill_height = 56;
constexpr float wheel_radius = 190;
constexpr float tent_height = 150;
constexpr Millis twinkle{5000};

int swag_count(Rect sky) {
    return std::max(static_cast<int>(std::lround(sky.w / swag_width)), 1);
}

/// A point of the wire across the top, `along` swags from the left.
Point on_wire(Rect sky, float along) {
    return {sky.w * along / to_float(swag_count(sky)),
            1 + swag_sag * std::abs(std::sin(along * full_turn / 2))};
}

/// They keep below the titles, where they would pass for punctuation.
void paint_stars(Canvas& canvas, Rect sky) {
    const int stars = static_cast<int>(sky.w * sky.h / 7000);
    for (int star = 0; star < stars; ++star) {
        const float depth = scatter(star, 2);
        canvas.disc(sky.at(scatter(star, 1), 0.18F + depth * 0.62F), 0.7F + scatter(star, 3),
                    canvas.theme().chalk.faded(0.55F * (1 - depth * 0.8F) * scatter(star, 4)));
    }
}

void paint_wheel(Canvas& canvas, Point hub, Color color) {
    constexpr int cabins = 14;
    canvas.ring(hub, wheel_radius, stroke::bold, color);
    canvas.ring(hub, wheel_radius * 0.62F, stroke::thin, color);
    for (int cabin = 0; cabin < cabins; ++cabin) {
        const Point rim =
            hub + heading(full_turn * (to_float(cabin) + 0.3F) / cabins) * wheel_radius;
        canvas.capsule(hub, rim, 1, color);
        canvas.box(Rect::around(rim + Point{0, space::m}, space::l, space::l), space::s, color);
        canvas.disc(rim, stroke::bold, canvas.theme().accent_at(cabin).faded(0.5F));
    }
    for (const float side : {-0.5F, 0.5F}) {
        canvas.capsule(hub, hub + Point{side, 1.4F} * wheel_radius, space::xs, color);
    }
    canvas.disc(hub, space::m, color);
}

void paint_tent(Canvas& canvas, Rect box, Color color) {
    canvas.polygon(std::array{box.at(0, 0.62F), box.at(0.34F, 0.42F), box.at(0.5F, 0.16F),
                              box.at(0.66F, 0.42F), box.at(1, 0.62F)},
                   color);
    canvas.polygon(
        std::array{box.at(0.08F, 0.6F), box.at(0.92F, 0.6F), box.at(0.96F, 1), box.at(0.04F, 1)},
        color);
    canvas.capsule(box.at(0.5F, 0), box.at(0.5F, 0.2F), 1, color);
    canvas.polygon(std::array{box.at(0.5F, 0), box.at(0.61F, 0.05F), box.at(0.5F, 0.1F)}, color);
}

/// High enough everywhere to lie behind the key bar.
void paint_hills(Canvas& canvas, Rect sky, Color color) {
    const Rect plain = Rect(sky).cut_bottom(hill_height);
    std::array<Point, 33> ridge;
    for (std::size_t index = 0; index < ridge.size(); ++index) {
        const float across = to_float(index) / to_float(ridge.size() - 1);
        ridge[index] = {sky.w * across,
                        sky.h - hill_height * (1.5F + 0.35F * std::sin(across * 9 + 0.6F))};
    }
    for (std::size_t index = 1; index < ridge.size(); ++index) {
        const Point left = ridge[index - 1];
        const Point right = ridge[index];
        canvas.polygon(std::array{left, right + Point{2, 0}, Point{right.x + 2, plain.y + 2},
                                  Point{left.x - 2, plain.y + 2}},
                       color);
    }
    canvas.box(plain, 0, color);
    canvas.curve(ridge, stroke::bold, color);
}

void paint_scenery(Canvas& canvas) {
    const Theme& theme = canvas.theme();
    const Rect sky = canvas.viewport().bounds;
    if (theme.sky_top == theme.sky_bottom) {
        canvas.box(sky, 0, theme.sky_top); // A sky of one color is meant to be plain.
        return;
    }
    Rect lower = sky;
    canvas.gradient(lower.cut_top(sky.h * 0.6F), theme.sky_top, theme.sky_middle);
    canvas.gradient(lower, theme.sky_middle, theme.sky_bottom);
    paint_stars(canvas, sky);

    const Color distant = mix(theme.hills, theme.sky_middle, 0.45F);
    paint_wheel(canvas, {sky.w - wheel_radius * 0.8F, sky.h - hill_height - wheel_radius * 1.3F},
                distant);
    paint_tent(canvas,
               {-space::l, sky.h - hill_height - tent_height, tent_height * 1.5F, tent_height},
               distant);
    paint_tent(canvas,
               Rect{tent_height * 1.2F, sky.h - hill_height - tent_height * 0.9F,
                    tent_height * 1.5F, tent_height}
                   .scaled(0.75F),
               distant);
    paint_hills(canvas, sky, theme.hills);

    for (int swag = 0; swag < swag_count(sky); ++swag) {
        std::array<Point, 13> wire;
        for (std::size_t index = 0; index < wire.size(); ++index) {
            wire[index] =
                on_wire(sky, to_float(swag) + to_float(index) / to_float(wire.size() - 1));
        }
        canvas.curve(wire, stroke::thin, theme.shadow);
    }
}

} // namespace

void draw_backdrop(Canvas& canvas, Instant now) {
    paint_scenery(canvas);
    const Rect sky = canvas.viewport().bounds;
    for (int bulb = 0; bulb < swag_count(sky) * bulbs_per_swag; ++bulb) {
        const Point place =
            on_wire(sky, (to_float(bulb) + 0.5F) / bulbs_per_swag) + Point{0, bulb_radius};
        const Color color = canvas.theme().accent_at(bulb);
        const float glow =
            0.5F + (pulse(now, twinkle, scatter(bulb, 1)) - 0.5F) * canvas.liveliness();
        canvas.disc(place, bulb_radius * 2.5F, color.faded(0.05F + 0.07F * glow));
        canvas.disc(place, bulb_radius * 1.7F, color.faded(0.1F + 0.14F * glow));
        canvas.disc(place, bulb_radius, color);
    }
}

} // namespace wonderland
