#pragma once

#include "ui/render/motion.hpp"
#include "ui/render/theme.hpp"
#include "ui/render/viewport.hpp"

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace wonderland {

class Atlas;
class DrawList;
class Image;

enum class Align { left, center, right };

struct TextStyle {
    float size = type::body; ///< Before the player's text scale.
    Color color;
    Align align = Align::center;
    Face face = Face::display;
    float tracking = 0; ///< Extra space between characters, in ems.
    float zoom = 1;     ///< For animation: it stretches the text without rasterizing it again.
};

/// One line of text, fitted to its place.
struct Lettering {
    std::string_view text;
    Point pen; ///< Where its baseline starts.
    float width = 0;
    float size = 0;
    TextStyle style;
};

/// Which corners of a box are round.
enum class Corners { all, lower };

/// What a part of the picture is to a player who has the screen read aloud.
enum class LabelRole {
    text,
    figure,  ///< Text that is read only on request, since it may change in every frame.
    caption, ///< Stands for the text and icons that were drawn in its box, as do the next three.
    button,
    remark, ///< News, which is said as soon as it shows.
    host,
    focus, ///< The focus ring, which has no words.
};

/// Draws anti-aliased shapes, text and pictures, in layout units. It only writes them into a list,
/// as triangles, for a `Painter` to show.
class Canvas {
public:
    Canvas(DrawList& list, Atlas& atlas, const Theme& theme);
    virtual ~Canvas() = default;

    void begin(const Viewport& viewport, float liveliness = 0);
    /// For triangles that were made elsewhere.
    [[nodiscard]] DrawList& triangles() { return list_; }

    /// Cuts what follows to the box, or with none, stops cutting.
    void clip(const std::optional<Rect>& box);
    /// Moves what follows, the forms included, this far to the right.
    void slide(float distance);

    [[nodiscard]] const Viewport& viewport() const { return viewport_; }
    [[nodiscard]] const Theme& theme() const { return theme_; }

    /// The strength of motion that no input caused: 1, falling to 0 as the window comes to rest.
    [[nodiscard]] float liveliness() const { return viewport_.reduced_motion ? 0 : liveliness_; }
    [[nodiscard]] bool is_resting() const { return liveliness_ == 0; }
    /// How far a motion that only decorates has come, from 0 to 1. With reduced motion it is over
    /// as soon as it begins.
    [[nodiscard]] float motion(Millis elapsed, Millis length) const {
        return viewport_.reduced_motion ? 1 : progress(elapsed, length);
    }

    void box(Rect rect, float radius, Color color, Corners corners = Corners::all);
    void outline(Rect rect, float radius, float thickness, Color color);
    void disc(Point center, float radius, Color color);
    void ring(Point center, float radius, float thickness, Color color);
    /// A line with round ends.
    void capsule(Point from, Point to, float radius, Color color);
    void capsule_outline(Point from, Point to, float radius, float thickness, Color color);
    /// The corners go clockwise, and each must be in sight of their middle.
    void polygon(std::span<const Point> corners, Color color);
    /// A smooth curve through close points.
    void curve(std::span<const Point> points, float thickness, Color color);
    void gradient(Rect rect, Color top, Color bottom);

    /// Dims everything drawn so far, for an overlay.
    virtual void veil();
    /// The functions of `text.hpp` fit text into boxes, and come here.
    virtual void write(const Lettering& lettering);
    /// Says what has just been drawn in the box. Only a canvas that is read aloud takes notice.
    virtual void label(LabelRole /*role*/, std::string_view /*words*/, Rect /*box*/) {}
    /// By its file's name in `assets/art`, without the extension.
    void picture(std::string_view name, Rect square);
    /// Pixel for pixel if the box is about its size, and otherwise stretched.
    void image(const Image& image, Rect box);

private:
    [[nodiscard]] float to_pixels(float length) const { return length * viewport_.pixels_per_unit; }
    [[nodiscard]] Point to_pixels(Point point) const { return point * viewport_.pixels_per_unit; }
    [[nodiscard]] Rect to_pixels(Rect rect) const;
    [[nodiscard]] std::span<const Point> to_pixels(std::span<const Point> points);
    void add_sprite(const auto& find, int most_pixels, Point origin, float size, float zoom,
                    Color color);

    DrawList& list_;
    Atlas& atlas_;
    const Theme& theme_;
    Viewport viewport_;
    float liveliness_ = 0;
    std::vector<Point> path_;
};

} // namespace wonderland
