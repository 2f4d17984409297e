#include "ui/canvas.hpp"

#include "engine/base/range.hpp"
#include "ui/motion.hpp"

namespace wonderland {
namespace {

constexpr float quarter_turn = full_turn / 4;
constexpr float half_pixel = 0.5F;

int whole(float pixels) {
    return static_cast<int>(std::lround(pixels));
}

} // namespace

Canvas::Canvas(SDL_Renderer* renderer, const Fonts& fonts, const Art& art, const Theme& theme)
    : renderer_(renderer), art_(art), theme_(theme), atlas_(renderer, fonts) {}

void Canvas::begin(const Viewport& viewport, float liveliness, Pass pass) {
    viewport_ = viewport;
    liveliness_ = liveliness;
    pass_ = pass;
    fingerprint_ = 0;
    if (pass == Pass::rehearsal) {
        return;
    }
    SDL_SetRenderDrawColor(renderer_, theme_.sky_top.r, theme_.sky_top.g, theme_.sky_top.b,
                           SDL_ALPHA_OPAQUE);
    SDL_RenderClear(renderer_);
}

void Canvas::flush() {
    if (pass_ == Pass::rehearsal) {
        note({reinterpret_cast<const char*>(vertices_.data()),
              vertices_.size() * sizeof(SDL_Vertex)});
    } else if (!indices_.empty()) {
        SDL_RenderGeometry(renderer_, atlas_.texture(), vertices_.data(), count_of(vertices_),
                           indices_.data(), count_of(indices_));
    }
    vertices_.clear();
    indices_.clear();
}

void Canvas::note(std::string_view bytes) {
    fingerprint_ = fingerprint_ * 31 + std::hash<std::string_view>{}(bytes);
}

void Canvas::clip(const std::optional<Rect>& box) {
    flush();
    const Point corner = to_pixels(box.value_or(Rect{}).at(0, 0));
    const Point size = to_pixels(box.value_or(Rect{}).at(1, 1)) - corner;
    const SDL_Rect pixels{whole(corner.x), whole(corner.y), whole(size.x), whole(size.y)};
    if (pass_ == Pass::real) {
        SDL_RenderSetClipRect(renderer_, box ? &pixels : nullptr);
    }
}

void Canvas::slide(float distance) {
    flush();
    const Point size = to_pixels(viewport_.bounds.at(1, 1));
    const SDL_Rect moved{whole(distance * viewport_.pixels_per_unit), 0, whole(size.x),
                         whole(size.y)};
    if (pass_ == Pass::real) {
        SDL_RenderSetViewport(renderer_, moved.x != 0 ? &moved : nullptr);
    }
}

void Canvas::box(Rect rect, float radius, Color color) {
    trace_box(rect, radius);
    fill_path(color);
}

void Canvas::outline(Rect rect, float radius, float thickness, Color color) {
    trace_box(rect, radius);
    stroke_path(thickness, color, true);
}

void Canvas::disc(Point center, float radius, Color color) {
    capsule(center, center, radius, color);
}

void Canvas::ring(Point center, float radius, float thickness, Color color) {
    capsule_outline(center, center, radius, thickness, color);
}

void Canvas::capsule(Point from, Point to, float radius, Color color) {
    trace_capsule(from, to, radius);
    fill_path(color);
}

void Canvas::capsule_outline(Point from, Point to, float radius, float thickness, Color color) {
    trace_capsule(from, to, radius);
    stroke_path(thickness, color, true);
}

void Canvas::polygon(std::span<const Point> corners, Color color) {
    for (const Point corner : corners) {
        trace(to_pixels(corner));
    }
    fill_path(color);
}

void Canvas::curve(std::span<const Point> points, float thickness, Color color) {
    for (const Point point : points) {
        trace(to_pixels(point));
    }
    stroke_path(thickness, color, false);
}

void Canvas::gradient(Rect rect, Color top, Color bottom) {
    const Point corner = to_pixels({rect.x, rect.y});
    const Point size = to_pixels({rect.w, rect.h});
    add_rect({corner.x, corner.y, size.x, size.y}, Rect::around(GlyphAtlas::white, 0, 0), top,
             bottom);
}

void Canvas::add_glyph(const auto& find, int most_pixels, Point pen, float size, float zoom,
                       Color color) {
    const int wanted = std::max(whole(size * viewport_.pixels_per_unit), 1);
    const int pixels = std::clamp(wanted, 1, std::clamp(most_pixels, 1, GlyphAtlas::largest_glyph));
    auto glyph = find(pixels);
    if (!glyph) {
        flush();
        atlas_.clear();
        glyph = find(pixels);
    }
    if (!glyph || glyph->source.w == 0) {
        return;
    }
    const float stretch = zoom * to_float(wanted) / to_float(pixels);
    Point corner = to_pixels(pen) + glyph->offset * stretch;
    if (stretch == 1) {
        corner = {std::round(corner.x), std::round(corner.y)};
    }
    const Rect source = glyph->source;
    constexpr float texel = 1.0F / GlyphAtlas::side;
    add_rect({corner.x, corner.y, source.w * stretch, source.h * stretch},
             {source.x * texel, source.y * texel, source.w * texel, source.h * texel}, color,
             color);
}

void Canvas::character(Face face, char32_t code_point, Point pen, float size, float zoom,
                       Color color) {
    add_glyph([&](int pixels) { return atlas_.find(face, code_point, pixels); },
              GlyphAtlas::largest_glyph, pen, size, zoom, color);
}

void Canvas::phrase(std::string_view text, Point pen, float size, float zoom, Color color) {
    const float ems = viewport_.fonts->width(Face::display, text) + 1;
    add_glyph([&](int pixels) { return atlas_.find(text, pixels); },
              static_cast<int>(GlyphAtlas::side / ems), pen, size, zoom, color);
}

void Canvas::picture(std::string_view name, Rect square) {
    if (pass_ == Pass::rehearsal) {
        note(name);
        return;
    }
    const int pixels = std::max(whole(square.w * viewport_.pixels_per_unit), 1);
    auto known = pictures_.find(name);
    Cached& cached = known != pictures_.end() ? known->second : pictures_[std::string(name)];
    // One a little too large is scaled down, so that a change of size needn't be rasterized.
    if (pixels > cached.size.x || pixels * 3 < cached.size.x * 2) {
        const Surface surface = art_.rasterize(name, pixels);
        cached = {Texture(SDL_CreateTextureFromSurface(renderer_, surface.get())),
                  {pixels, pixels}};
        SDL_SetTextureScaleMode(cached.texture.get(), SDL_ScaleModeLinear);
    }
    flush();
    const Point corner = to_pixels({square.x, square.y});
    const SDL_Rect place{whole(corner.x), whole(corner.y), pixels, pixels};
    SDL_RenderCopy(renderer_, cached.texture.get(), nullptr, &place);
}

void Canvas::cached_background(const std::function<void(Canvas&)>& paint) {
    if (pass_ == Pass::rehearsal) {
        return;
    }
    const Point pixels = to_pixels({viewport_.bounds.w, viewport_.bounds.h});
    const SDL_Point size{whole(pixels.x), whole(pixels.y)};
    flush();
    if (background_.size.x != size.x || background_.size.y != size.y) {
        background_ = {Texture(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGB888,
                                                 SDL_TEXTUREACCESS_TARGET, size.x, size.y)),
                       size};
        if (background_.texture && SDL_SetRenderTarget(renderer_, background_.texture.get()) == 0) {
            SDL_RenderClear(renderer_);
            paint(*this);
            flush();
            SDL_SetRenderTarget(renderer_, nullptr);
        } else {
            background_.texture.reset();
        }
    }
    if (background_.texture) {
        SDL_RenderCopy(renderer_, background_.texture.get(), nullptr, nullptr);
    } else {
        paint(*this); // The window is larger than a texture can be.
    }
}

void Canvas::trace(Point pixel) {
    constexpr float same_place = 0.01F;
    if (path_.empty() || ((pixel - path_.back()).length() > same_place &&
                          (pixel - path_.front()).length() > same_place)) {
        path_.push_back(pixel);
    }
}

void Canvas::trace_arc(Point center, float radius, float from_angle, float sweep) {
    // Enough chords to stay within a tenth of a pixel of the circle.
    const int chords = std::max(whole(std::sqrt(std::max(radius, 0.0F)) * sweep * 1.2F), 2);
    for (int chord = 0; chord <= chords; ++chord) {
        trace(center + heading(from_angle + sweep * to_float(chord) / to_float(chords)) * radius);
    }
}

void Canvas::trace_box(Rect rect, float radius) {
    // Straight edges lie on whole pixels, to be sharp.
    const Point top_left = to_pixels({rect.x, rect.y});
    const Point bottom_right = to_pixels({rect.right(), rect.bottom()});
    const Rect edges{std::round(top_left.x), std::round(top_left.y),
                     std::round(bottom_right.x) - std::round(top_left.x),
                     std::round(bottom_right.y) - std::round(top_left.y)};
    if (edges.w <= 0 || edges.h <= 0) {
        return;
    }
    const float bend = std::min({radius * viewport_.pixels_per_unit, edges.w / 2, edges.h / 2});
    const Rect centers = edges.inset(bend);
    trace_arc(centers.at(1, 1), bend, 0, quarter_turn);
    trace_arc(centers.at(0, 1), bend, quarter_turn, quarter_turn);
    trace_arc(centers.at(0, 0), bend, 2 * quarter_turn, quarter_turn);
    trace_arc(centers.at(1, 0), bend, 3 * quarter_turn, quarter_turn);
}

void Canvas::trace_capsule(Point from, Point to, float radius) {
    const float angle = std::atan2(to.y - from.y, to.x - from.x);
    trace_arc(to_pixels(to), radius * viewport_.pixels_per_unit, angle - quarter_turn,
              2 * quarter_turn);
    trace_arc(to_pixels(from), radius * viewport_.pixels_per_unit, angle + quarter_turn,
              2 * quarter_turn);
}

/// The step from a point of the path that moves both of its edges one pixel outward.
Point Canvas::normal_at(std::size_t index, bool closed) const {
    const std::size_t last = path_.size() - 1;
    Point before = (path_[index] - path_[index > 0 ? index - 1 : last]).unit();
    Point after = (path_[index < last ? index + 1 : 0] - path_[index]).unit();
    before = !closed && index == 0 ? after : before;
    after = !closed && index == last ? before : after;
    const Point middle = (before + after).turned() * -0.5F;
    constexpr float sharpest = 0.2F;
    return middle * (1 / std::max(middle.x * middle.x + middle.y * middle.y, sharpest));
}

void Canvas::fill_path(Color color) {
    const int count = count_of(path_);
    if (count >= 3) {
        Point middle;
        const int first = count_of(vertices_);
        for (int index = 0; index < count; ++index) {
            const Point normal = normal_at(index, true) * half_pixel;
            add_vertex(path_[index] - normal, color);
            add_vertex(path_[index] + normal, color.faded(0));
            middle = middle + path_[index] * (1 / to_float(count));

            const int here = first + 2 * index;
            const int next = first + 2 * ((index + 1) % count);
            indices_.insert(indices_.end(), {first + 2 * count, here, next});
            add_quad(here, here + 1, next + 1, next);
        }
        add_vertex(middle, color);
    }
    path_.clear();
}

void Canvas::stroke_path(float thickness, Color color, bool closed) {
    const int count = count_of(path_);
    const int first = count_of(vertices_);
    const float core = std::max(thickness * viewport_.pixels_per_unit / 2 - half_pixel, 0.0F);
    for (int index = 0; index < count && count >= 2; ++index) {
        const Point normal = normal_at(index, closed);
        add_vertex(path_[index] - normal * (core + 1), color.faded(0));
        add_vertex(path_[index] - normal * core, color);
        add_vertex(path_[index] + normal * core, color);
        add_vertex(path_[index] + normal * (core + 1), color.faded(0));
        if (closed || index + 1 < count) {
            const int here = first + 4 * index;
            const int next = first + 4 * ((index + 1) % count);
            for (int band = 0; band < 3; ++band) {
                add_quad(here + band, here + band + 1, next + band + 1, next + band);
            }
        }
    }
    path_.clear();
}

void Canvas::add_vertex(Point pixel, Color color, Point source) {
    vertices_.push_back(
        {{pixel.x, pixel.y}, {color.r, color.g, color.b, color.a}, {source.x, source.y}});
}

void Canvas::add_quad(int a, int b, int c, int d) {
    indices_.insert(indices_.end(), {a, b, c, a, c, d});
}

void Canvas::add_rect(Rect pixels, Rect source, Color top, Color bottom) {
    const int first = count_of(vertices_);
    add_vertex(pixels.at(0, 0), top, source.at(0, 0));
    add_vertex(pixels.at(1, 0), top, source.at(1, 0));
    add_vertex(pixels.at(1, 1), bottom, source.at(1, 1));
    add_vertex(pixels.at(0, 1), bottom, source.at(0, 1));
    add_quad(first, first + 1, first + 2, first + 3);
}

} // namespace wonderland
