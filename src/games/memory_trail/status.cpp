#include "games/memory_trail/picture.hpp"

namespace wonderland {
namespace {

constexpr float heart_size = 26;
constexpr int most_span_bars = 12;
constexpr float span_bars_share = 0.4F;

/// The spans of the latest trails, and then that of the one in play. A miss is hollow, so that
/// color is not all that tells.
void draw_span_bars(Canvas& canvas, Rect box, const Journey& journey) {
    const Theme& theme = canvas.theme();
    const auto legs =
        std::span(journey.legs()).last(std::min(count_of(journey.legs()), most_span_bars - 1));
    int tallest = std::max(journey.span(), 8);
    for (const Journey::Leg leg : legs) {
        tallest = std::max(tallest, leg.span);
    }
    const auto bar = [&](int index, int span) {
        return box.column(index, most_span_bars, space::hair)
            .cut_bottom(box.h * to_float(span) / to_float(tallest));
    };
    for (int index = 0; index < count_of(legs); ++index) {
        const Rect column = bar(index, legs[index].span);
        legs[index].right ? canvas.box(column, 1, theme.good)
                          : canvas.outline(column, 1, stroke::thin, theme.bad);
    }
    canvas.box(bar(count_of(legs), journey.span()), 1, theme.muted);
}

} // namespace

void draw_trail_status(Canvas& canvas, Rect box, const TrailState& state,
                       std::string_view standing) {
    const Theme& theme = canvas.theme();
    const int lives = state.puzzle().lives;
    const float size = std::min(canvas.viewport().roomy(heart_size),
                                box.w / (state.journey() ? 6.0F : 2.0F) / to_float(lives));
    for (int life = lives; life > 0; --life) {
        const Point place = box.cut_right(size, space::s).center();
        life <= state.lives() ? draw_heart(canvas, place, size, theme.bad)
                              : draw_cross(canvas, place, size, theme.muted);
    }
    if (state.journey() && !state.journey()->legs().empty()) {
        draw_span_bars(canvas, box.cut_right(box.w * span_bars_share, space::s), *state.journey());
    }
    draw_text(canvas, standing, box, {type::label, theme.text, Align::left});
}

} // namespace wonderland
