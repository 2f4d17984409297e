#include "ui/render/canvas.hpp"

#include "engine/base/unicode.hpp"
#include "ui/render/atlas.hpp"
#include "ui/render/shapes.hpp"

#include <utility>

namespace wonderland {
namespace {

constexpr std::size_t usual_path = 256;

int whole(float pixels) {
    return static_cast<int>(std::lround(pixels));
}

} // namespace

Canvas::Canvas(DrawList& list, Atlas& atlas, const Theme& theme)
    : list_(list), atlas_(atlas), theme_(theme) {
    path_.reserve(usual_path);
}

void Canvas::begin(const Viewport& viewport, float liveliness) {
    viewport_ = viewport;
    liveliness_ = liveliness;
    list_.clear();
}

void Canvas::clip(const std::optional<Rect>& box) {
    const auto [x, y, w, h] = to_pixels(box.value_or(Rect{}));
    list_.set_clip(box ? std::optional(SDL_Rect{whole(x), whole(y), whole(w), whole(h)})
                       : std::nullopt);
}

void Canvas::slide(float distance) {
    list_.set_shift(whole(to_pixels(distance)));
}

void Canvas::box(Rect rect, float radius, Color color, Corners corners) {
    shapes::fill_box(list_, to_pixels(rect), to_pixels(radius), color, corners == Corners::all);
}

void Canvas::outline(Rect rect, float radius, float thickness, Color color) {
    shapes::stroke_box(list_, to_pixels(rect), to_pixels(radius), to_pixels(thickness), color);
}

void Canvas::disc(Point center, float radius, Color color) {
    capsule(center, center, radius, color);
}

void Canvas::ring(Point center, float radius, float thickness, Color color) {
    capsule_outline(center, center, radius, thickness, color);
}

void Canvas::capsule(Point from, Point to, float radius, Color color) {
    shapes::fill_capsule(list_, to_pixels(from), to_pixels(to), to_pixels(radius), color);
}

void Canvas::capsule_outline(Point from, Point to, float radius, float thickness, Color color) {
    shapes::stroke_capsule(list_, to_pixels(from), to_pixels(to), to_pixels(radius),
                           to_pixels(thickness), color);
}

void Canvas::polygon(std::span<const Point> corners, Color color) {
    shapes::fill_polygon(list_, to_pixels(corners), color);
}

void Canvas::curve(std::span<const Point> points, float thickness, Color color) {
    shapes::stroke_curve(list_, to_pixels(points), to_pixels(thickness), color);
}

void Canvas::gradient(Rect rect, Color top, Color bottom) {
    list_.add_rect(to_pixels(rect), top, bottom);
    list_.end_piece();
}

void Canvas::add_sprite(const auto& find, int most_pixels, Point origin, float size, float zoom,
                        Color color) {
    const int wanted = std::max(whole(to_pixels(size)), 1);
    const int pixels = std::clamp(most_pixels, 1, wanted);
    const auto [page, source, place] = find(pixels);
    if (page == nullptr) {
        return;
    }
    const float stretch = zoom * to_float(wanted) / to_float(pixels);
    Point corner = to_pixels(origin) + place.at(0, 0) * stretch;
    if (stretch == 1) {
        corner = {std::round(corner.x), std::round(corner.y)};
    }
    list_.add_rect({corner.x, corner.y, place.w * stretch, place.h * stretch}, color, color,
                   source);
    list_.end_piece(page);
}

void Canvas::veil() {
    box(viewport_.bounds, 0, theme_.veil.faded(0.8F));
}

void Canvas::write(const Lettering& lettering) {
    const Fonts& fonts = *viewport_.fonts;
    const TextStyle& style = lettering.style;
    std::string_view text = lettering.text;
    Point pen = lettering.pen;
    if (fonts.needs_system(text)) {
        const float ems = fonts.width(Face::display, text) + 1;
        add_sprite([&](int pixels) { return atlas_.phrase(text, pixels); },
                   std::min(static_cast<int>(Atlas::largest_side / ems), Atlas::largest_character),
                   pen, lettering.size, style.zoom, style.color);
        return;
    }
    const float em = lettering.size * style.zoom;
    for (char32_t previous = 0; !text.empty();) {
        const char32_t character = take_code_point(text);
        const Fonts::Metrics metrics = fonts.metrics(style.face, character);
        pen.x += previous != 0 ? fonts.kerning(style.face, previous, character) * em : 0;
        add_sprite([&](int pixels) { return atlas_.character(metrics.face, character, pixels); },
                   Atlas::largest_character, pen, lettering.size, style.zoom, style.color);
        pen.x += (metrics.advance + style.tracking) * em;
        previous = character;
    }
}

void Canvas::picture(std::string_view name, Rect square) {
    add_sprite([&](int pixels) { return atlas_.picture(name, pixels); }, Atlas::largest_picture,
               square.at(0, 0), square.w, 1, Color::hex(0xffffff));
}

void Canvas::image(const Image& image, Rect box) {
    constexpr float near_enough = 2;
    const float stretch = to_pixels(box.h) / to_float(image.height());
    const bool is_its_size = std::abs(to_pixels(box.h) - to_float(image.height())) < near_enough;
    add_sprite([&](int /*pixels*/) { return atlas_.image(image); }, std::numeric_limits<int>::max(),
               box.at(0, 0), box.h, is_its_size ? 1 : stretch, Color::hex(0xffffff));
}

Rect Canvas::to_pixels(Rect rect) const {
    const Point corner = to_pixels(rect.at(0, 0));
    const Point size = to_pixels(rect.at(1, 1)) - corner;
    return {corner.x, corner.y, size.x, size.y};
}

/// Less any that fall on the one before or on the first, since they would have no direction.
std::span<const Point> Canvas::to_pixels(std::span<const Point> points) {
    const auto is_apart = [](Point one, Point other) {
        constexpr float same_place = 0.01F;
        return std::abs(one.x - other.x) + std::abs(one.y - other.y) > same_place;
    };
    path_.clear();
    for (const Point point : points) {
        if (const Point pixel = to_pixels(point);
            path_.empty() || (is_apart(pixel, path_.back()) && is_apart(pixel, path_.front()))) {
            path_.push_back(pixel);
        }
    }
    return path_;
}

} // namespace wonderland
