#include "ui/render/viewport.hpp"

#include "ui/render/theme.hpp"

namespace wonderland {
namespace {

constexpr Point least_size{1000, 720};
constexpr Point least_upright_size{480, 800};
constexpr float lights_height = 34;
constexpr float key_bar_height = 46;
constexpr float side_margin = 32;
constexpr float keyboard_share = 0.45F;
constexpr float line_spacing = 1.3F;

} // namespace

Viewport Viewport::of(Point pixel_size, float text_scale, const Fonts& fonts) {
    const Point least = pixel_size.y > pixel_size.x ? least_upright_size : least_size;
    const float scale = std::min(pixel_size.x / least.x, pixel_size.y / least.y);
    return {{0, 0, pixel_size.x / scale, pixel_size.y / scale}, scale, text_scale, &fonts};
}

Rect Viewport::stage() const {
    Rect stage = bounds.inset(is_upright() ? space::s : side_margin, 0);
    stage.cut_top(std::max(is_upright() ? space::m : lights_height, banner + space::hair));
    stage.cut_bottom(key_bar().h, space::xs);
    return stage.at_most(extent::widest, is_upright() ? stage.h : extent::tallest);
}

Rect Viewport::key_bar() const {
    return Rect(bounds).cut_bottom(pressable(roomy(key_bar_height)));
}

float Viewport::pressable(float length) const {
    return is_upright() ? std::max(length, extent::fingertip) : length;
}

float Viewport::control() const {
    return pressable(roomy(extent::control));
}

Rect Viewport::above_keyboard() const {
    Rect room = stage();
    return room.cut_top(bounds.h * (1 - keyboard_share) - room.y);
}

float Viewport::line(float size) const {
    return size * text_scale * line_spacing;
}

} // namespace wonderland
