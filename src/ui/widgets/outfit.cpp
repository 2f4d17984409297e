#include "ui/widgets/outfit.hpp"

#include "engine/base/range.hpp"
#include "engine/rewards/prizes.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/icons.hpp"

namespace wonderland {
namespace {

enum class Stud { stripe, dot, star };

struct SkinLook {
    Accent accent;
    Stud stud;
};

/// In the order of `skin_prizes`, after the plain one.
constexpr std::array<SkinLook, skin_prizes.size() - 1> skin_looks{{{Accent::teal, Stud::stripe},
                                                                   {Accent::pink, Stud::dot},
                                                                   {Accent::sky, Stud::stripe},
                                                                   {Accent::orange, Stud::dot},
                                                                   {Accent::violet, Stud::star}}};
/// In the order of `trail_prizes`.
enum class SparkShape { none, sparkle, bubble, heart, confetti };

constexpr float skin_tint = 0.17F;
constexpr float trim_shade = 0.2F;
constexpr float trim_width = 7;
constexpr float stud_spacing = 22;
constexpr int most_studs = 32; ///< Along one side.

constexpr float spark_spacing = 16;
constexpr float spark_size = 20;
constexpr float spark_drift = 26;

void draw_studs(Canvas& canvas, Point from, Point to, Stud stud) {
    const Color color = canvas.theme().chalk;
    const Point along = (to - from).unit() * (trim_width / 2);
    const int count =
        std::clamp(static_cast<int>((to - from).length() / stud_spacing), 1, most_studs);
    for (int index = 0; index < count; ++index) {
        const Point place = mix(from, to, (to_float(index) + 0.5F) / to_float(count));
        if (stud == Stud::star) {
            draw_star(canvas, place, trim_width, color);
        } else if (stud == Stud::dot) {
            canvas.disc(place, trim_width * 0.3F, color);
        } else {
            canvas.capsule(place - along, place + along, trim_width * 0.2F, color);
        }
    }
}

bool shows_trail(const Canvas& canvas) {
    return canvas.viewport().outfit.trail != 0 && !canvas.viewport().reduced_motion;
}

} // namespace

void draw_hat(Canvas& canvas, Rect square, int hat) {
    canvas.picture(phrase("hat-{}", hat_prizes[hat].id), square);
}

Color paper_color(const Theme& theme, int skin) {
    // High contrast keeps its white, and has only the trim.
    return skin == plain_skin || theme.paper == theme.chalk
               ? theme.paper
               : mix(theme.chalk, theme.accent(skin_looks[skin - 1].accent), skin_tint);
}

Color trim_color(const Theme& theme, int skin) {
    return skin == plain_skin
               ? theme.edge
               : mix(theme.accent(skin_looks[skin - 1].accent), theme.ink, trim_shade);
}

void draw_trim(Canvas& canvas, Rect board, float radius, int skin) {
    if (skin == plain_skin) {
        return;
    }
    // It reaches under the board, so that no gap shows at a corner.
    canvas.outline(board.inset(1 - trim_width / 2), radius + trim_width / 2 - 1, trim_width + 2,
                   trim_color(canvas.theme(), skin));
    const Stud stud = skin_looks[skin - 1].stud;
    const Rect ends = board.inset(radius / 2, -trim_width / 2);
    const Rect sides = board.inset(-trim_width / 2, radius / 2);
    for (const float far : {0.0F, 1.0F}) {
        draw_studs(canvas, ends.at(0, far), ends.at(1, far), stud);
        draw_studs(canvas, sides.at(far, 0), sides.at(far, 1), stud);
    }
}

void draw_spark(Canvas& canvas, Point center, float size, int trail, int index) {
    const Theme& theme = canvas.theme();
    // Shaded a little, to show on paper as well as on the sky.
    const auto shaded = [&](Color color) { return mix(color, theme.ink, trim_shade / 2); };
    const Point slant = heading(full_turn * scatter(index, 5)) * (size * 0.3F);
    switch (static_cast<SparkShape>(trail)) {
    case SparkShape::none:
        break;
    case SparkShape::sparkle:
        draw_star(canvas, center, size,
                  shaded(theme.accent(index % 3 == 1 ? Accent::orange : Accent::yellow)));
        break;
    case SparkShape::bubble:
        canvas.disc(center, size * 0.45F, theme.accent(Accent::sky).faded(0.3F));
        canvas.ring(center, size * 0.45F, size * 0.1F, shaded(theme.accent(Accent::sky)));
        canvas.disc(center - Point{size, size} * 0.14F, size * 0.09F, theme.chalk);
        break;
    case SparkShape::heart:
        draw_heart(canvas, center, size * 0.9F,
                   shaded(index % 3 == 1 ? theme.paints.front() : theme.accent(Accent::pink)));
        break;
    case SparkShape::confetti:
        canvas.capsule(center - slant, center + slant, size * 0.17F,
                       shaded(theme.accent_at(index)));
        break;
    }
}

void draw_focus_trail(Canvas& canvas, Rect focused, float size) {
    for (int index = 0; index < 3 && shows_trail(canvas); ++index) {
        const float behind = to_float(index);
        draw_spark(canvas, focused.at(1, 0) - Point{size * (0.3F + behind), 0},
                   size * (1.2F - behind / 4), canvas.viewport().outfit.trail, index);
    }
}

void PointerTrail::follow(Point pointer, Instant now) {
    if ((pointer - sparks_[latest_].place).length() >= spark_spacing) {
        latest_ = (latest_ + 1) % count_of(sparks_);
        sparks_[latest_] = {pointer, now};
    }
}

void PointerTrail::draw(Canvas& canvas, Instant now) const {
    for (int index = 0; index < count_of(sparks_) && shows_trail(canvas); ++index) {
        const auto& [place, left_at] = sparks_[index];
        if (const float age = progress(now - left_at, duration::easy); age < 1) {
            const Point drift = heading(full_turn * scatter(index, 6)) * (spark_drift * age);
            draw_spark(canvas, place + drift, spark_size * (1 - age * age),
                       canvas.viewport().outfit.trail, index);
        }
    }
}

} // namespace wonderland
