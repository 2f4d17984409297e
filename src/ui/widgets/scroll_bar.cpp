#include "ui/widgets/scroll_bar.hpp"

#include <algorithm>

namespace wonderland {
namespace {

constexpr float shortest_thumb = space::xl;
constexpr float track_inset = 5;

} // namespace

void ScrollBar::arrange(Rect track, float share) {
    track_ = track;
    thumb_ = std::max(length() * share, shortest_thumb);
}

std::optional<float> ScrollBar::handle(const PointerInput& pointer, float place) {
    const float reached = along(pointer.at - track_.at(0, 0));
    if (travel() < 1 || !pointer.held || pointer.phase == PointerInput::Phase::press) {
        grip_.reset();
    }
    if (travel() >= 1 && pointer.phase == PointerInput::Phase::press &&
        track_.contains(pointer.at)) {
        const float on_thumb = reached - place * travel();
        grip_ = on_thumb >= 0 && on_thumb <= thumb_ ? on_thumb : thumb_ / 2;
    }
    return grip_ ? std::optional(std::clamp((reached - *grip_) / travel(), 0.0F, 1.0F))
                 : std::nullopt;
}

void ScrollBar::draw(Canvas& canvas, float place) const {
    if (travel() < 1) {
        return;
    }
    const Theme& theme = canvas.theme();
    const float start = place * travel();
    const Rect thumb = axis_ == Axis::across ? Rect{track_.x + start, track_.y, thumb_, track_.h}
                                             : Rect{track_.x, track_.y + start, track_.w, thumb_};
    canvas.box(track_.inset(track_inset), breadth, theme.sunken);
    canvas.outline(track_.inset(track_inset), breadth, 1, theme.edge);
    canvas.box(thumb.inset(track_inset), breadth, grip_ ? theme.brand : theme.muted);
}

} // namespace wonderland
