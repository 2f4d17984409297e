#include "ui/widgets/fireworks.hpp"

#include "ui/render/tint.hpp"

namespace wonderland {

bool is_festive(const Canvas& canvas) {
    return !canvas.viewport().reduced_motion && !is_plain(canvas.theme());
}

void draw_firework(Canvas& canvas, Point center, float reach, float t, Color color) {
    if (t <= 0 || t >= 1 || !is_festive(canvas)) {
        return;
    }
    constexpr float ray_spacing = 12;
    const int rays = 6 + static_cast<int>(reach / ray_spacing);
    const Point fallen = center + Point{0, reach * 0.2F * t * t};
    for (int ray = 0; ray < rays; ++ray) {
        const Point flight = heading(full_turn * to_float(ray) / to_float(rays)) *
                             (reach * (0.8F + 0.2F * scatter(ray, rays)));
        canvas.capsule(fallen + flight * (0.6F + 0.4F * t) * ease_out(t),
                       fallen + flight * ease_out(t), stroke::bold * (1 - t * t), color);
    }
}

void draw_fireworks(Canvas& canvas, Rect area, Fireworks show, Millis age) {
    const int rows = (show.shells + 1) / 2;
    for (int index = 0; index < show.volleys * show.shells; ++index) {
        const int row = index % show.shells / 2;
        const float inward = 0.1F * scatter(index, 1);
        const Point center = area.at(index % 2 == 0 ? inward : 1 - inward,
                                     0.8F * (to_float(row) + scatter(index, 2)) / to_float(rows));
        draw_firework(canvas, center, show.reach * (0.7F + 0.3F * scatter(index, 3)),
                      progress(age - least_flash_gap * (index / show.shells), duration::burst),
                      canvas.theme().accent_at(index));
    }
}

} // namespace wonderland
