#pragma once

#include "ui/render/motion.hpp"
#include "ui/render/theme.hpp"
#include "ui/render/viewport.hpp"

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

class Atlas;
class DrawList;
struct Frame;

/// One line of text as it would be drawn, for checking that it can be read.
struct Lettering {
    std::string_view text;
    Rect pixels; ///< Around its digits and capitals.
    Color color;
    float size = 0;   ///< In layout units.
    float wanted = 0; ///< The size before it shrank to fit. 0 for a symbol, which has none.
    bool is_cut = false;
    bool is_veil = false; ///< No text, but an overlay that dims all the text so far.
};

/// Draws anti-aliased shapes, characters and pictures, in layout units. It only writes them into a
/// `Frame`, as triangles, for a `Painter` to show.
class Canvas {
public:
    Canvas(Frame& frame, Atlas& atlas, const Theme& theme);

    void begin(const Viewport& viewport, float liveliness = 0);
    /// For triangles that were made elsewhere.
    [[nodiscard]] DrawList& triangles() { return *list_; }

    /// Cuts what follows to the box, or with none, stops cutting.
    void clip(const std::optional<Rect>& box);
    /// Moves what follows, the forms included, this far to the right.
    void slide(float distance);

    /// While there is a proofreader, text goes to it and is not drawn.
    using Proofreader = std::function<void(const Lettering&)>;
    void set_proofreader(Proofreader proofreader) { proofreader_ = std::move(proofreader); }
    [[nodiscard]] const Proofreader& proofreader() const { return proofreader_; }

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

    void box(Rect rect, float radius, Color color);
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

    /// Draws a character with its baseline starting at `pen`. It is rasterized at `size` and then
    /// stretched by `zoom`, so that an animation doesn't fill the atlas.
    void character(Face face, char32_t code_point, Point pen, float size, float zoom, Color color);
    /// The same for a whole text that `Fonts::needs_system`.
    void phrase(std::string_view text, Point pen, float size, float zoom, Color color);
    /// By its file's name in `assets/art`, without the extension.
    void picture(std::string_view name, Rect square);

    /// Puts shapes behind all else. It calls `paint` again only when the window's size has changed.
    void background(void (*paint)(Canvas&));

private:
    [[nodiscard]] float to_pixels(float length) const { return length * viewport_.pixels_per_unit; }
    [[nodiscard]] Point to_pixels(Point point) const { return point * viewport_.pixels_per_unit; }
    [[nodiscard]] Rect to_pixels(Rect rect) const;
    [[nodiscard]] std::span<const Point> to_pixels(std::span<const Point> points);
    void add_sprite(const auto& find, int most_pixels, Point origin, float size, float zoom,
                    Color color);

    Frame& frame_;
    DrawList* list_;
    Atlas& atlas_;
    const Theme& theme_;
    Viewport viewport_;
    float liveliness_ = 0;
    bool has_background_ = false;
    Proofreader proofreader_;
    std::vector<Point> path_;
};

} // namespace wonderland
