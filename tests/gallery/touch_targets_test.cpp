#include "gallery/inspect.hpp"

#include <algorithm>
#include <functional>

namespace wonderland::test {
namespace {

constexpr float fingertip_pixels = 44;

bool overlap(Rect one, Rect other) {
    return std::min(one.right(), other.right()) - std::max(one.x, other.x) > 1 &&
           std::min(one.bottom(), other.bottom()) - std::max(one.y, other.y) > 1;
}

void check_targets(Park& park, Point window, std::vector<std::string>& faults) {
    park.resize(window);
    const float scale = Viewport::of(window, 1, park.fonts()).pixels_per_unit;
    const Rect bounds = Rect{0, 0, window.x / scale, window.y / scale}.inset(-1);
    const std::vector<Rect> targets = park.stage().top().touch_targets();
    for (const Rect box : park.stage().touch_targets()) {
        const bool is_small = std::min(box.w, box.h) * scale < fingertip_pixels;
        const bool is_outside = !bounds.contains(box.at(0, 0)) || !bounds.contains(box.at(1, 1));
        const auto covered = std::ranges::count_if(targets, std::bind_front(overlap, box));
        if (is_small || is_outside || (covered > 1 && std::ranges::count(targets, box) > 0)) {
            faults.push_back(fmt::format("{:.0f} by {:.0f} at {:.0f}, {:.0f}, {} wide at {}%",
                                         box.w * scale, box.h * scale, box.x * scale, box.y * scale,
                                         window.x, park.preferences().text_percent));
        }
    }
}

std::vector<std::string> awkward_targets(Park& park) {
    std::vector<std::string> faults;
    for (const int percent : {200, 100}) {
        park.preferences().text_percent = percent;
        for (const Point window : upright_windows) {
            check_targets(park, window, faults);
        }
    }
    if (park.stage().touch_targets().empty()) {
        faults.emplace_back("there is nothing to press");
    }
    park.resize(small_phone);
    return faults;
}

TEST_CASE(
    "In an upright window each thing to press is in sight and clear and as large as a fingertip") {
    inspect_gallery({}, small_phone, awkward_targets);
}

} // namespace
} // namespace wonderland::test
