#include "scenes/park/sketch.hpp"

#include "engine/base/range.hpp"
#include "ui/render/draw_list.hpp"

namespace wonderland {
namespace {

constexpr std::size_t most_corners = 16;
constexpr std::array<float, light_steps + 1> dimness_at_step{0.86F, 0.42F, 0.32F, 0.2F, 0.1F};

/// A polygon with one color at its center and another at its rim. It adds to the open piece.
template <int sides>
void add_fan(Canvas& canvas, Point center, Point radii, Color inner, Color outer) {
    static const auto rim = [] {
        std::array<Point, sides> points;
        for (int side = 0; side < sides; ++side) {
            points[side] = heading(full_turn * to_float(side) / sides);
        }
        return points;
    }();
    DrawList& list = canvas.triangles();
    const float pixels = canvas.viewport().pixels_per_unit;
    const int hub = list.add_vertex(center * pixels, inner);
    for (int side = 0; side < sides; ++side) {
        list.add_vertex((center + Point{rim[side].x * radii.x, rim[side].y * radii.y}) * pixels,
                        outer);
        list.add_triangle(hub, hub + 1 + side, hub + 1 + (side + 1) % sides);
    }
}

} // namespace

void draw_glow(Canvas& canvas, Point center, Point radii, Color color) {
    add_fan<12>(canvas, center, radii, color, color.faded(0));
    canvas.triangles().end_piece();
}

Sketch::Sketch(Canvas& canvas, const ParkPalette& palette, Point foot, float scale,
               const Look& look)
    : accent(look.accent), cream(canvas.theme().paper), gold(canvas.theme().accent(Accent::yellow)),
      steel(palette.steel), ink(night_theme().ink), canvas_(&canvas), palette_(&palette),
      origin_(foot), across_{scale, 0}, scale_(scale),
      steps_(look.light > 0 ? 1 + static_cast<int>(look.light * (light_steps - 1)) : 0),
      dimness_(dimness_at_step[steps_] * (look.is_focused ? 0.5F : 1)) {
    if (is_lit()) {
        const float pace = std::lerp(0.5F, 1.0F, look.light);
        motion_ = {look.motion.seconds * pace, look.motion.speed * pace};
    }
}

Sketch Sketch::part(Point at, float scale, float angle) const {
    Sketch inner = *this;
    inner.origin_ = place(at);
    inner.across_ = (across_ * std::cos(angle) - across_.turned() * std::sin(angle)) * scale;
    inner.scale_ *= scale;
    return inner;
}

/// Multiplying keeps a color rich, where mixing would turn it gray.
Color Sketch::in_twilight(Color color, float share) const {
    const auto dim = [share](std::uint8_t channel, std::uint8_t light) {
        return static_cast<std::uint8_t>(to_float(channel) *
                                         (1 - share * to_float(255 - light) / 255));
    };
    const Color light = palette_->twilight;
    return {dim(color.r, light.r), dim(color.g, light.g), dim(color.b, light.b), color.a};
}

Color Sketch::shade(Color color) const {
    return in_twilight(color, dimness_);
}

void Sketch::shape(std::initializer_list<Point> corners, Color color) const {
    std::array<Point, most_corners> room;
    const auto placed = std::span(room).first(corners.size());
    std::ranges::transform(corners, placed.begin(), [&](Point corner) { return place(corner); });
    float area = 0;
    for (Point last = placed.back(); const Point corner : placed) {
        area += last.x * corner.y - corner.x * last.y;
        last = corner;
    }
    if (area < 0) {
        std::ranges::reverse(placed);
    }
    canvas_->polygon(placed, shade(color));
}

void Sketch::block(float x, float half_width, float low, float high, Color color) const {
    const float left = x - half_width;
    const float right = x + half_width;
    if (across_.y == 0) { // A sixth of the triangles.
        const Point corner = place({left, high});
        canvas_->box({corner.x, corner.y, 2 * half_width * scale_, (high - low) * scale_}, 0,
                     shade(color));
    } else {
        shape({{left, high}, {right, high}, {right, low}, {left, low}}, color);
    }
}

void Sketch::disc(Point center, float radius, Color color) const {
    rod(center, center, radius, color);
}

void Sketch::ring(Point center, float radius, float thickness, Color color) const {
    canvas_->ring(place(center), radius * scale_, thickness * scale_, shade(color));
}

void Sketch::line(Point from, Point to, float thickness, Color color) const {
    canvas_->curve(std::array{place(from), place(to)}, thickness * scale_, shade(color));
}

void Sketch::rod(Point from, Point to, float radius, Color color) const {
    canvas_->capsule(place(from), place(to), radius * scale_, shade(color));
}

/// `left` and `right` are shares of the radius. Its left edge is smoothed over the stripe before
/// it.
void Sketch::stripe(std::initializer_list<Point> profile, float left, float right,
                    Color color) const {
    DrawList& list = canvas_->triangles();
    const float pixels = canvas_->viewport().pixels_per_unit;
    const auto rounded = [&](float share) {
        return shade(in_twilight(color, 0.5F * share * share + 0.2F * std::max(share, 0.0F)));
    };
    const Color left_color = rounded(left);
    const Color right_color = rounded(right);
    const auto levels = std::span(profile);
    // Gives the vertex on the edge. The next one is a pixel outside it, and clear.
    const auto add_edge = [&](std::size_t level, float share, float side, Color tone) {
        const auto at = [&](std::size_t index) {
            return place({levels[index].x * share, levels[index].y}) * pixels;
        };
        const Point down =
            at(std::min(level + 1, levels.size() - 1)) - at(level - (level > 0 ? 1 : 0));
        const int vertex = list.add_vertex(at(level), tone);
        list.add_vertex(at(level) - down.unit().turned() * side, tone.faded(0));
        return vertex;
    };
    for (std::size_t level = 0; level < levels.size(); ++level) {
        const int first = add_edge(level, left, -1, left_color);
        const int second = add_edge(level, right, 1, right_color);
        if (level > 0) {
            list.add_quad(first - 4, second - 4, second, first);
            list.add_quad(first - 3, first - 4, first, first + 1);
        }
        if (level > 0 && right >= 1) {
            list.add_quad(second - 4, second - 3, second + 1, second);
        }
    }
    list.end_piece();
}

void Sketch::lathe(std::initializer_list<Point> profile, const Stripes& stripes) const {
    const auto count = to_float(stripes.count);
    const float turned = (stripes.turns - std::floor(stripes.turns)) * count;
    const int passed = static_cast<int>(turned);
    const auto edge = [&](int index) {
        const float angle = (to_float(index - 1) + turned - to_float(passed)) / count * full_turn;
        return angle >= full_turn / 2 ? 1 : -std::cos(std::max(angle, 0.0F));
    };
    const auto [radius, hem] = *std::prev(profile.end());
    for (int index = 0; edge(index) < 1; ++index) {
        const float left = edge(index);
        const float right = edge(index + 1);
        const Color color =
            std::data(stripes.colors)[(index + stripes.count - passed) % count_of(stripes.colors)];
        if (const float half = (right - left) * radius / 2; stripes.is_scalloped && half > 1) {
            const float middle = (left + right) / 2;
            const float drop = radius * 2.4F / count;
            part({middle * radius, hem})
                .shape({{-half, 1},
                        {half, 1},
                        {half * 0.85F, -drop * 0.55F},
                        {half * 0.35F, -drop},
                        {-half * 0.35F, -drop},
                        {-half * 0.85F, -drop * 0.55F}},
                       in_twilight(color, 0.15F + 0.5F * middle * middle));
        }
        stripe(profile, left, right, color);
    }
}

void Sketch::flag(Point foot, Color color) const {
    const Sketch pole = part(foot);
    pole.line({0, -2}, {0, 16}, 1.2F, steel);
    pole.shape({{0, 16}, {14, 12 + 2.5F * sway(1.9F, foot.x / 50)}, {0, 8}}, color);
}

void Sketch::opening(Point sill, float half_width, float height) const {
    Sketch arch = part(sill);
    arch.dimness_ = 0;
    const float spring = height - half_width;
    arch.shape({{-half_width, 0},
                {-half_width, spring},
                {-half_width * 0.85F, spring + half_width * 0.52F},
                {-half_width * 0.45F, spring + half_width * 0.9F},
                {0, height},
                {half_width * 0.45F, spring + half_width * 0.9F},
                {half_width * 0.85F, spring + half_width * 0.52F},
                {half_width, spring},
                {half_width, 0}},
               is_lit() ? palette_->lamp : in_twilight(hue(4), 0.3F));
    arch.glow({0, height / 2}, {half_width * 2.6F, height * 1.1F}, palette_->lamp.faded(0.5F));
}

void Sketch::bulb(Point at, int index) const {
    constexpr std::array<int, light_steps> order{0, 2, 1, 3};
    const Point center = place(at);
    const Point unit{scale_, scale_};
    if (order[index % light_steps] < steps_) {
        const float flare = 1 + 0.25F * sway(2.4F, to_float(index) / -5);
        const Color lamp = palette_->lamp;
        add_fan<5>(*canvas_, center, unit * (9 * flare), lamp.faded(0.62F), lamp.faded(0));
        add_fan<6>(*canvas_, center, unit * 2.3F, theme().chalk, mix(lamp, cream, 0.6F));
    } else {
        const Color glass = shade(cream);
        add_fan<4>(*canvas_, center, unit * 2.3F, glass, glass.faded(0.3F));
    }
    canvas_->triangles().end_piece();
}

void Sketch::bulbs(Point from, Point to, int count, float sag) const {
    for (int index = 0; index < count; ++index) {
        const float along = to_float(index) / to_float(count - 1);
        bulb(mix(from, to, along) - Point{0, 4 * sag * along * (1 - along)}, index);
    }
}

void Sketch::glow(Point center, Point radii, Color color) const {
    if (is_lit() && !palette_->is_plain) {
        draw_glow(*canvas_, place(center), radii * scale_,
                  color.faded(to_float(steps_ + 1) / (light_steps + 1)));
    }
}

void Sketch::beam(Point from, Point to, float half_width, Color color) const {
    if (!is_lit() || palette_->is_plain) {
        return;
    }
    DrawList& list = canvas_->triangles();
    const float pixels = canvas_->viewport().pixels_per_unit;
    const Point side = (to - from).unit().turned() * half_width;
    const int hub = list.add_vertex(place(mix(from, to, 0.1F)) * pixels, color);
    for (const Point corner : {from, to - side, to + side}) {
        list.add_vertex(place(corner) * pixels, color.faded(0));
    }
    for (int corner = 0; corner < 3; ++corner) {
        list.add_triangle(hub, hub + 1 + corner, hub + 1 + (corner + 1) % 3);
    }
    list.end_piece();
}

} // namespace wonderland
