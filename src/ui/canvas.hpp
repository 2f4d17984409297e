#pragma once

#include "ui/art.hpp"
#include "ui/glyph_atlas.hpp"
#include "ui/motion.hpp"
#include "ui/theme.hpp"
#include "ui/viewport.hpp"

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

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

/// Draws anti-aliased shapes, characters and pictures, in layout units.
///
/// Everything becomes triangles on the glyph atlas, so a frame is a handful of draw calls. An edge
/// is smoothed by a fringe one pixel wide that fades to nothing.
class Canvas {
public:
    Canvas(SDL_Renderer* renderer, const Fonts& fonts, const Art& art, const Theme& theme);

    enum class Pass {
        real,
        rehearsal, ///< Nothing reaches the renderer. It is for the `fingerprint`.
    };
    void begin(const Viewport& viewport, float liveliness = 0, Pass pass = Pass::real);
    /// Hands what has been drawn to the renderer.
    void flush();
    /// After a rehearsal has been flushed, this differs if its picture would.
    [[nodiscard]] std::size_t fingerprint() const { return fingerprint_; }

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

    /// Draws what `paint` does, which it calls again only when the window's size has changed.
    void cached_background(const std::function<void(Canvas&)>& paint);

private:
    struct Cached {
        Texture texture;
        SDL_Point size{};
    };

    [[nodiscard]] Point to_pixels(Point point) const { return point * viewport_.pixels_per_unit; }
    void add_glyph(const auto& find, int most_pixels, Point pen, float size, float zoom,
                   Color color);
    void note(std::string_view bytes);
    void trace_arc(Point center, float radius, float from_angle, float sweep);
    void trace_box(Rect rect, float radius);
    void trace_capsule(Point from, Point to, float radius);
    void trace(Point pixel);
    [[nodiscard]] Point normal_at(std::size_t index, bool closed) const;
    void fill_path(Color color);
    void stroke_path(float thickness, Color color, bool closed);
    void add_vertex(Point pixel, Color color, Point source = GlyphAtlas::white);
    void add_quad(int a, int b, int c, int d);
    void add_rect(Rect pixels, Rect source, Color top, Color bottom);

    SDL_Renderer* renderer_;
    const Art& art_;
    const Theme& theme_;
    GlyphAtlas atlas_;
    Viewport viewport_;
    float liveliness_ = 0;
    Pass pass_ = Pass::real;
    std::size_t fingerprint_ = 0;
    Proofreader proofreader_;
    std::vector<Point> path_; ///< In pixels.
    std::vector<SDL_Vertex> vertices_;
    std::vector<int> indices_;
    std::map<std::string, Cached, std::less<>> pictures_;
    Cached background_;
};

} // namespace wonderland
