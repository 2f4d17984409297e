#include "scenes/park/landscape.hpp"

#include "engine/base/range.hpp"
#include "ui/render/draw_list.hpp"

namespace wonderland {
namespace {

/// The picture goes this far past the window, so that it still fills it as it slides in.
constexpr float overscan = 80;
constexpr float horizon_height = 46;
constexpr float far_bank = 26;
constexpr float near_bank = 44;

/// Paints each layer in turn, from the farthest.
class LandscapePainter {
public:
    LandscapePainter(Canvas& canvas, const ParkPalette& palette, const Landscape& land,
                     RideMotion motion)
        : canvas_(canvas), theme_(canvas.theme()), palette_(palette), land_(land), motion_(motion),
          window_(canvas.viewport().bounds), wide_(window_.inset(-overscan, 0)),
          horizon_(land.far_shore - horizon_height),
          sky_scale_(canvas.viewport().is_upright() ? 0.45F : 1) {}

    void paint() const {
        // Far larger than the window, so that nothing of the usual backdrop is left to be painted.
        canvas_.box(window_.scaled(2), 0, theme_.sky_top);
        if (palette_.is_plain) {
            for (const float shore : {land_.far_shore, land_.near_shore}) {
                canvas_.box({wide_.x, shore, wide_.w, stroke::bold}, 0, theme_.lit);
            }
            return;
        }
        sky();
        clouds();
        for (int index = 0; index < std::min(land_.fireworks, count_of(land_.far_rides) - 1);
             ++index) {
            firework(index);
        }
        hills();
        lake();
        near_shore();
        lamps();
    }

private:
    void band(float top, float bottom, Color upper, Color lower) const {
        canvas_.gradient({wide_.x, top, wide_.w, bottom - top + 1}, upper, lower);
    }

    /// Land from the line `height(x)` down to `bottom`.
    template <std::size_t points = 25>
    void ridge(const auto& height, float bottom, Color upper, Color lower) const {
        DrawList& list = canvas_.triangles();
        const float pixels = canvas_.viewport().pixels_per_unit;
        std::array<Point, points> line;
        for (std::size_t index = 0; index < line.size(); ++index) {
            const float x = wide_.at(to_float(index) / to_float(line.size() - 1), 0).x;
            line[index] = {x, height(x)};
            const int first = list.add_vertex(line[index] * pixels, upper);
            list.add_vertex(Point{x, bottom} * pixels, lower);
            if (index > 0) {
                list.add_quad(first - 2, first, first + 1, first - 1);
            }
        }
        list.end_piece();
        canvas_.curve(line, 1 / pixels, upper);
    }

    [[nodiscard]] Point sun() const { return {window_.center().x, horizon_ - 26 * sky_scale_}; }

    void sky() const {
        const std::array<std::pair<float, Color>, 4> stops{{{0.1F, theme_.sky_middle},
                                                            {0.42F, theme_.sky_bottom},
                                                            {0.72F, palette_.afterglow},
                                                            {1, palette_.horizon}}};
        float top = 0;
        Color upper = theme_.sky_top;
        for (const auto& [share, lower] : stops) {
            const float bottom = std::lerp(land_.sky_from, horizon_, share);
            band(top, bottom, upper, lower);
            top = bottom;
            upper = lower;
        }
        for (int star = 0; star < 110 && !palette_.is_day; ++star) {
            const Point at{window_.w * scatter(star, 1), horizon_ * 0.6F * scatter(star, 2)};
            const bool is_past_title = at.y < land_.sky_from / 2 && at.x > window_.w * 0.55F;
            if (at.y > land_.sky_from || is_past_title) {
                canvas_.box(Rect::around(at, 1.8F, 1.8F), 0,
                            theme_.chalk.faded(0.2F + 0.6F * scatter(star, 3)));
            }
        }
        draw_glow(canvas_, sun(), {window_.w * 0.3F, 130 * sky_scale_},
                  palette_.horizon.faded(0.7F));
        canvas_.disc(sun(), 52 * sky_scale_, mix(palette_.lamp, theme_.paper, 0.55F));
    }

    void clouds() const {
        for (int cloud = 0; cloud < 7; ++cloud) {
            const float low = scatter(cloud, 7);
            const Point at{window_.w * (to_float(cloud) + scatter(cloud, 6)) / 7,
                           std::lerp(land_.sky_from + 26, horizon_ - 80 * sky_scale_, low)};
            const Color color = palette_.is_day
                                    ? theme_.chalk.faded(0.6F)
                                    : mix(theme_.accent(Accent::pink), palette_.horizon, low)
                                          .faded(0.1F + 0.14F * low);
            const float reach = 40 + 40 * scatter(cloud, 8);
            canvas_.capsule(at - Point{reach, 0}, at + Point{reach, 0}, 5, color);
            canvas_.capsule(at + Point{-reach * 0.2F, -9}, at + Point{reach * 0.6F, -9}, 4, color);
        }
    }

    void firework(int index) const {
        constexpr int rays = 14;
        // Each bursts between two rides, starting from the right.
        const auto& right = land_.far_rides[land_.far_rides.size() - 1 - index];
        const auto& left = land_.far_rides[land_.far_rides.size() - 2 - index];
        const Point center{(left.x + right.x) / 2, land_.sky_from + 34 + 14 * scatter(index, 9)};
        const float swell = std::sin(motion_.seconds * 1.3F + to_float(index) * 2) * motion_.speed;
        const Color color = theme_.accent_at(index);
        draw_glow(canvas_, center, {52, 52}, color.faded(0.3F));
        for (int ray = 0; ray < rays; ++ray) {
            const Point way = heading(to_float(ray) * full_turn / rays + to_float(index)) *
                              ((ray % 2 == 0 ? 34.0F : 25.0F) + 4 * swell);
            const Point side = way.turned() * 0.04F;
            canvas_.polygon(
                std::array{center + way * 0.25F, center + way - side, center + way + side}, color);
        }
    }

    void hills() const {
        // They part in the middle, for the sun.
        const auto range = [&](float base, float height, float wave, float shift) {
            return [=, this](float x) {
                const float aside = std::min(std::abs(x - sun().x) / 330, 1.0F);
                return base - height * sky_scale_ * ease_in_out(aside) *
                                  (1 + 0.3F * std::sin(x / wave + shift) +
                                   0.16F * std::sin(x / wave * 2.3F));
            };
        };
        ridge<57>(range(horizon_ - 14, 58, 78, 1), land_.far_shore, palette_.far_hills,
                  mix(palette_.far_hills, palette_.afterglow, 0.7F));
        ridge(range(horizon_ + 6, 30, 120, 4), land_.far_shore, palette_.near_hills,
              mix(palette_.near_hills, palette_.far_hills, 0.4F));
        constexpr float spacing = 20;
        for (int tree = 0; to_float(tree) * spacing < wide_.w; ++tree) {
            const float x = wide_.x + (to_float(tree) + scatter(tree, 11)) * spacing;
            const float height = 20 + 20 * scatter(tree, 12) + 10 * std::sin(x / 47);
            const float foot = land_.far_shore - 6;
            canvas_.polygon(std::array{Point{x, foot - height}, Point{x + height * 0.3F, foot},
                                       Point{x - height * 0.3F, foot}},
                            mix(palette_.trees, palette_.near_hills, 0.5F * scatter(tree, 13)));
        }
        band(land_.far_shore - 10, land_.far_shore + far_bank, palette_.trees, palette_.lawn);
    }

    /// Ripples under a light, which fade toward the near shore.
    void glitter(float x, float width, Color color, int salt) const {
        constexpr int ripples = 11;
        const float top = land_.far_shore + far_bank;
        const float depth = land_.near_shore - near_bank - top;
        for (int ripple = 0; ripple < ripples; ++ripple) {
            const float down = (to_float(ripple) + 0.6F) / ripples;
            const Point at{x + (scatter(ripple, salt) - 0.5F) * width * 0.7F, top + depth * down};
            canvas_.box(Rect::around(at, width * (0.3F + scatter(ripple, salt + 1)), 2.4F), 0,
                        color.faded(1 - down * 0.8F));
        }
    }

    void lake() const {
        const float top = land_.far_shore + far_bank;
        const float middle = std::lerp(top, land_.near_shore, 0.4F);
        const Color shallows = mix(palette_.water, theme_.sky_bottom, 0.45F);
        ridge([&](float x) { return top + 4 * std::sin(x / 90) - 2; }, middle + 1,
              mix(shallows, palette_.afterglow, 0.7F), shallows);
        band(middle, land_.near_shore, shallows, palette_.water);
        glitter(sun().x, 190, palette_.horizon.faded(0.7F), 20);
        for (int salt = 30; const auto& [x, accent, light] : land_.far_rides) {
            glitter(x, 80, theme_.accent(accent).faded(0.14F + 0.5F * light), salt += 2);
        }
    }

    void fireflies(Rect lawn) const {
        for (int fly = 0; fly < 26; ++fly) {
            const Point at = lawn.at(scatter(fly, 17), scatter(fly, 18));
            draw_glow(canvas_, at, Point{3, 3} * (1 + scatter(fly, 19)), palette_.lamp);
        }
    }

    void near_shore() const {
        const float ground = land_.near_shore;
        const auto bank = [&](float x) { return ground - near_bank + 8 * std::sin(x / 130 + 2); };
        constexpr float spacing = 58;
        for (int bush = 0; to_float(bush) * spacing < wide_.w; ++bush) {
            const float x = wide_.x + (to_float(bush) + scatter(bush, 14)) * spacing;
            canvas_.disc({x, bank(x) + 3}, 9 + 12 * scatter(bush, 15),
                         mix(palette_.trees, palette_.lawn, scatter(bush, 16)));
        }
        ridge(bank, ground + 10, palette_.lawn, palette_.lawn);

        // A walk runs along the rides, and another comes up to the gate.
        const Color worn = mix(palette_.path, palette_.lawn, 0.45F);
        ridge([&](float x) { return ground + 4 + 3 * std::sin(x / 70); }, ground + 50,
              palette_.path, worn);
        ridge([&](float x) { return ground + 44 + 4 * std::sin(x / 110 + 1); }, window_.h,
              palette_.lawn, theme_.hills);
        const Rect gate = land_.gate;
        const float edge = canvas_.viewport().key_bar().y;
        fireflies({0, ground + 54, window_.w, edge - ground - 58});
        canvas_.polygon(std::array{Point{gate.at(0.2F, 0).x, ground + 30},
                                   Point{gate.at(0.8F, 0).x, ground + 30},
                                   Point{gate.right() + space::xl, edge + space::xs},
                                   Point{gate.x - space::xl, edge + space::xs}},
                        worn);
        ridge([&](float x) { return edge + 2 * std::sin(x / 40); }, window_.h, theme_.hills,
              theme_.hills);
    }

    void lamps() const {
        for (const float x : land_.lamps) {
            const Sketch pen(canvas_, palette_, {x, land_.near_shore + 10}, 1, {});
            const Color iron = pen.darker(palette_.twilight, 0.8F);
            pen.glow({0, -6}, {50, 16}, palette_.lamp.faded(0.4F));
            pen.shape({{-3, 0}, {-1, 14}, {-1, 58}, {1, 58}, {1, 14}, {3, 0}}, iron);
            pen.glow({0, 62}, {24, 24}, palette_.lamp.faded(0.6F));
            pen.shape({{-3, 57}, {-5, 67}, {5, 67}, {3, 57}}, palette_.lamp);
            pen.shape({{-7, 67}, {0, 73}, {7, 67}}, iron);
        }
    }

    Canvas& canvas_;
    const Theme& theme_;
    const ParkPalette& palette_;
    const Landscape& land_;
    RideMotion motion_;
    Rect window_;
    Rect wide_;
    float horizon_;
    float sky_scale_; ///< Of the sun and the hills, which must keep below the title.
};

} // namespace

void draw_landscape(Canvas& canvas, const ParkPalette& palette, const Landscape& land,
                    RideMotion motion) {
    LandscapePainter(canvas, palette, land, motion).paint();
}

} // namespace wonderland
