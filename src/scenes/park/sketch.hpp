#pragma once

#include "scenes/park/palette.hpp"
#include "scenes/park/ride_clock.hpp"
#include "ui/render/canvas.hpp"

#include <array>
#include <initializer_list>

namespace wonderland {

/// An oval of light that fades from its center to nothing.
void draw_glow(Canvas& canvas, Point center, Point radii, Color color);

/// How many steps a ride's bulbs come on in.
inline constexpr int light_steps = 4;

/// Draws one thing in the park in its own units: x is to the right of its middle, and y is above
/// the ground. Every color is dimmed by as much as the thing is unlit.
class Sketch {
public:
    struct Look {
        Color accent;
        float light = 1; ///< From 0 to 1.
        bool is_focused = false;
        RideMotion motion;
    };

    Sketch(Canvas& canvas, const ParkPalette& palette, Point foot, float scale, const Look& look);

    /// The same, for a part whose origin is at a point of this one. It is turned counterclockwise.
    [[nodiscard]] Sketch part(Point at, float scale = 1, float angle = 0) const;

    /// How far something that goes round once in `period` seconds has come, in turns.
    [[nodiscard]] float turns(float period, float start = 0) const {
        return start + motion_.seconds / period;
    }
    /// Swings between -1 and 1, and settles at 0 as the ride stops.
    [[nodiscard]] float sway(float period, float start = 0) const {
        return std::sin(turns(period, start) * full_turn) * motion_.speed;
    }
    [[nodiscard]] float speed() const { return motion_.speed; }
    [[nodiscard]] bool is_lit() const { return steps_ > 0; }
    [[nodiscard]] const Theme& theme() const { return canvas_->theme(); }
    [[nodiscard]] Color hue(int index) const { return theme().accent_at(index); }
    [[nodiscard]] Color darker(Color color, float by = 0.35F) const { return mix(color, ink, by); }

    /// Up to 16 corners, either way round, each in sight of their middle.
    void shape(std::initializer_list<Point> corners, Color color) const;
    /// From `low` up to `high`, and as far to each side of `x`.
    void block(float x, float half_width, float low, float high, Color color) const;
    void disc(Point center, float radius, Color color) const;
    void ring(Point center, float radius, float thickness, Color color) const;
    void line(Point from, Point to, float thickness, Color color) const;
    /// A line with round ends.
    void rod(Point from, Point to, float radius, Color color) const;
    /// Through `at(t)`, as t goes from 0 to 1.
    template <int chords>
    void curve(const auto& at, float thickness, Color color) const {
        std::array<Point, chords + 1> points;
        for (int index = 0; index <= chords; ++index) {
            points[index] = place(at(to_float(index) / chords));
        }
        canvas_->curve(points, thickness * scale_, shade(color));
    }

    struct Stripes {
        std::initializer_list<Color> colors;
        int count = 12; ///< All the way round.
        float turns = 0;
        bool is_scalloped = false; ///< Along its lower edge.
    };
    /// A round thing, such as a roof or a tower. Its profile is a radius and a height for each
    /// level, from the top down.
    void lathe(std::initializer_list<Point> profile, const Stripes& stripes) const;

    /// A pennant on a pole that stands here.
    void flag(Point foot, Color color) const;
    /// An arched door or window, which shines if the ride is lit.
    void opening(Point sill, float half_width, float height) const;
    /// Its `index` decides at which step it comes on.
    void bulb(Point at, int index) const;
    /// A row of them, which sags by `sag` in the middle.
    void bulbs(Point from, Point to, int count, float sag = 0) const;
    /// As strong as the ride is lit.
    void glow(Point center, Point radii, Color color) const;
    /// A shaft of light, which fades toward `to`.
    void beam(Point from, Point to, float half_width, Color color) const;

    Color accent;
    Color cream;
    Color gold;
    Color steel;
    Color ink;

private:
    [[nodiscard]] Point place(Point at) const {
        return origin_ + across_ * at.x - across_.turned() * at.y;
    }
    [[nodiscard]] Color in_twilight(Color color, float share) const;
    [[nodiscard]] Color shade(Color color) const;
    void stripe(std::initializer_list<Point> profile, float left, float right, Color color) const;

    Canvas* canvas_;
    const ParkPalette* palette_;
    Point origin_;
    Point across_; ///< One unit to the right.
    float scale_;
    int steps_; ///< Of `light_steps`.
    float dimness_;
    RideMotion motion_;
};

} // namespace wonderland
