#include "ui/imgui/finger_scroll.hpp"

#include "ui/render/theme.hpp"

namespace wonderland {

bool FingerScroll::feed(const PointerInput& pointer, const std::optional<Rect>& panel) {
    constexpr float wobble = space::m;
    if (pointer.phase == PointerInput::Phase::press) {
        const bool is_ours = pointer.is_finger && panel && panel->contains(pointer.at);
        at_ = is_ours ? std::optional(pointer.at) : std::nullopt;
        origin_ = pointer.at;
        is_drag_ = false;
        return is_ours;
    }
    if (!at_ || !pointer.is_finger) {
        return false;
    }
    is_drag_ = is_drag_ || (pointer.at - origin_).length() > wobble;
    if (is_drag_) {
        drag_ += at_->y - pointer.at.y;
        at_ = pointer.at;
    }
    if (pointer.phase == PointerInput::Phase::release) {
        at_.reset();
        tap_ = is_drag_ ? std::nullopt : std::optional(PointerInput::Phase::press);
    }
    return true;
}

std::optional<PointerInput> FingerScroll::take_tap() {
    if (!tap_) {
        return std::nullopt;
    }
    const bool is_press = tap_ == PointerInput::Phase::press;
    const PointerInput part{*tap_, origin_, is_press, true};
    tap_ = is_press ? std::optional(PointerInput::Phase::release) : std::nullopt;
    return part;
}

} // namespace wonderland
