#include "games/memory_trail/picture.hpp"

namespace wonderland {
namespace {

constexpr float heart_size = 26;
constexpr int most_span_bars = 16;

/// The spans of the latest trails, and then in outline that of the one to come. A miss has a gap
/// under its top, so that color is not all that tells.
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
        Rect rest = bar(index, legs[index].span);
        if (!legs[index].right) {
            canvas.box(rest.cut_top(rest.h / 4, rest.h / 4), 1, theme.bad);
        }
        canvas.box(rest, 1, legs[index].right ? theme.good : theme.bad);
    }
    canvas.outline(bar(count_of(legs), journey.span()), 1, stroke::thin, theme.text);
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
    if (state.journey()) {
        const float share = canvas.viewport().has_large_text() ? 0.25F : 0.4F;
        draw_span_bars(canvas, box.cut_right(box.w * share, space::s), *state.journey());
    }
    draw_text(canvas, standing, box, {type::label, theme.text, Align::left});
}

} // namespace wonderland
