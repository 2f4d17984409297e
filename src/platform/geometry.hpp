#pragma once

#include <algorithm>
#include <cmath>

namespace wonderland {

struct Point {
    float x = 0;
    float y = 0;

    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, float factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr bool operator==(Point, Point) = default;

    [[nodiscard]] float length() const { return std::hypot(x, y); }
    [[nodiscard]] Point unit() const { return length() > 0 ? *this * (1 / length()) : Point{}; }
    /// A quarter turn clockwise on screen.
    [[nodiscard]] constexpr Point turned() const { return {-y, x}; }
};

/// One unit from the origin, at an angle in radians clockwise from the right.
[[nodiscard]] inline Point heading(float angle) {
    return {std::cos(angle), std::sin(angle)};
}

[[nodiscard]] constexpr float to_float(auto number) {
    return static_cast<float>(number);
}

/// Layouts are made by cutting: each `cut_` takes a strip, and a gap, off this rectangle.
struct Rect {
    float x = 0;
    float y = 0;
    float w = 0;
    float h = 0;

    [[nodiscard]] static constexpr Rect around(Point center, float width, float height) {
        return {center.x - width / 2, center.y - height / 2, width, height};
    }

    [[nodiscard]] constexpr float right() const { return x + w; }
    [[nodiscard]] constexpr float bottom() const { return y + h; }
    [[nodiscard]] constexpr Point center() const { return {x + w / 2, y + h / 2}; }
    /// The point at these fractions of the width and height.
    [[nodiscard]] constexpr Point at(float across, float down) const {
        return {x + w * across, y + h * down};
    }
    [[nodiscard]] constexpr bool contains(Point p) const {
        return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
    }

    [[nodiscard]] constexpr Rect inset(float sides, float ends) const {
        return {x + sides, y + ends, w - 2 * sides, h - 2 * ends};
    }
    [[nodiscard]] constexpr Rect inset(float all) const { return inset(all, all); }
    [[nodiscard]] constexpr Rect moved(Point by) const { return {x + by.x, y + by.y, w, h}; }
    [[nodiscard]] constexpr Rect scaled(float factor) const {
        return around(center(), w * factor, h * factor);
    }
    /// The middle of this, no larger than the given size.
    [[nodiscard]] constexpr Rect at_most(float width, float height) const {
        return around(center(), std::min(w, width), std::min(h, height));
    }

    /// One of `count` equal columns or rows with gaps between them.
    [[nodiscard]] constexpr Rect column(int index, int count, float gap) const {
        const float pitch = (w + gap) / to_float(count);
        return {x + pitch * to_float(index), y, pitch - gap, h};
    }
    [[nodiscard]] constexpr Rect row(int index, int count, float gap) const {
        const float pitch = (h + gap) / to_float(count);
        return {x, y + pitch * to_float(index), w, pitch - gap};
    }

    constexpr Rect cut_top(float height, float gap = 0) {
        const Rect strip{x, y, w, height};
        y += height + gap;
        h -= height + gap;
        return strip;
    }
    constexpr Rect cut_bottom(float height, float gap = 0) {
        h -= height + gap;
        return {x, bottom() + gap, w, height};
    }
    constexpr Rect cut_left(float width, float gap = 0) {
        const Rect strip{x, y, width, h};
        x += width + gap;
        w -= width + gap;
        return strip;
    }
    constexpr Rect cut_right(float width, float gap = 0) {
        w -= width + gap;
        return {right() + gap, y, width, h};
    }

    friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

[[nodiscard]] constexpr Point mix(Point from, Point to, float part) {
    return from + (to - from) * part;
}

[[nodiscard]] constexpr Rect mix(Rect from, Rect to, float part) {
    return Rect::around(mix(from.center(), to.center(), part), std::lerp(from.w, to.w, part),
                        std::lerp(from.h, to.h, part));
}

} // namespace wonderland
