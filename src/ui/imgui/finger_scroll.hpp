#pragma once

#include "platform/input.hpp"

#include <optional>
#include <utility>

namespace wonderland {

/// Tells a finger's taps on a panel from its drags. It holds the press back until the finger lifts,
/// so that a drag scrolls without pressing what it began on.
class FingerScroll {
public:
    /// Says whether it has taken the input.
    bool feed(const PointerInput& pointer, const std::optional<Rect>& panel);
    void cancel() { at_.reset(); }

    /// The press of a tap and then its release, for a frame each.
    [[nodiscard]] std::optional<PointerInput> take_tap();
    /// Where the latest touch began.
    [[nodiscard]] Point origin() const { return origin_; }
    /// How far down the page it has dragged since `take_drag`.
    [[nodiscard]] float drag() const { return drag_; }
    float take_drag() { return std::exchange(drag_, 0); }

private:
    Point origin_;
    std::optional<Point> at_; ///< While the finger is down.
    bool is_drag_ = false;
    float drag_ = 0;
    std::optional<PointerInput::Phase> tap_;
};

} // namespace wonderland
