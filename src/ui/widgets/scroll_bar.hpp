#pragma once

#include "platform/input.hpp"
#include "ui/render/canvas.hpp"

#include <optional>

namespace wonderland {

/// A bar with a thumb that a mouse or a finger drags. A press beside the thumb brings it there.
/// A place along it is from 0 to 1, and belongs to its owner.
class ScrollBar {
public:
    enum class Axis { across, down };
    /// Wide enough for a finger, though it is drawn thinner.
    static constexpr float breadth = space::l;

    explicit ScrollBar(Axis axis) : axis_(axis) {}

    /// `share` is how much of the whole is in sight. When all is, there is no bar.
    void arrange(Rect track, float share);
    /// The place that it asks for, if the pointer is working it.
    std::optional<float> handle(const PointerInput& pointer, float place);
    void draw(Canvas& canvas, float place) const;

private:
    [[nodiscard]] float along(Point point) const {
        return axis_ == Axis::across ? point.x : point.y;
    }
    [[nodiscard]] float length() const { return along({track_.w, track_.h}); }
    [[nodiscard]] float travel() const { return length() - thumb_; }

    Axis axis_;
    Rect track_;
    float thumb_ = 0;
    /// How far along the thumb the pointer holds it.
    std::optional<float> grip_;
};

} // namespace wonderland
