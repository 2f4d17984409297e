#include "ui/widgets/demo.hpp"

#include <array>

namespace wonderland {
namespace {

constexpr Millis period{2600};
constexpr Millis wait{500};
constexpr Millis travel{1300};
constexpr float pointer_size = 44;

} // namespace

float demo_reach(const Canvas& canvas, Millis elapsed) {
    return ease_in_out(canvas.motion(elapsed % period - wait, travel));
}

float demo_opacity(const Canvas& canvas, Millis elapsed) {
    return canvas.motion(elapsed % period, wait);
}

void draw_pointer(Canvas& canvas, Point center, float cell_size) {
    const Point tip = center + Point{1, 1} * (cell_size * 0.16F);
    const Rect box{tip.x, tip.y, pointer_size, pointer_size};
    const auto draw_head = [&](Rect within, Color color) {
        canvas.polygon(std::array{within.at(0, 0), within.at(0.74F, 0.62F), within.at(0.32F, 0.66F),
                                  within.at(0.04F, 0.96F)},
                       color);
    };
    draw_head(box.moved({space::hair, space::hair}).scaled(1.2F), canvas.theme().paper);
    draw_head(box, canvas.theme().ink);
}

} // namespace wonderland
