#include "ui/render/viewport.hpp"

#include "ui/render/theme.hpp"

namespace wonderland {
namespace {

constexpr Point least_size{1000, 720};
constexpr float lights_height = 34;
constexpr float key_bar_height = 46;
constexpr float side_margin = 32;
constexpr float line_spacing = 1.3F;

} // namespace

Viewport Viewport::of(Point pixel_size, float text_scale, const Fonts& fonts) {
    const float scale = std::min(pixel_size.x / least_size.x, pixel_size.y / least_size.y);
    return {{0, 0, pixel_size.x / scale, pixel_size.y / scale}, scale, text_scale, &fonts};
}

Rect Viewport::stage() const {
    Rect stage = bounds.inset(side_margin, 0);
    stage.cut_top(lights_height);
    stage.cut_bottom(key_bar().h, space::xs);
    return stage.at_most(extent::widest, extent::tallest);
}

Rect Viewport::key_bar() const {
    return Rect(bounds).cut_bottom(roomy(key_bar_height));
}

float Viewport::line(float size) const {
    return size * text_scale * line_spacing;
}

} // namespace wonderland
