#include "scenes/statistics/charts.hpp"

#include "engine/base/range.hpp"
#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/chart.hpp"
#include "ui/widgets/widgets.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace wonderland {
namespace {

using namespace std::string_view_literals;

constexpr float tile_height = 48;
constexpr float tallest_bar = 26;
constexpr float dot_radius = 5;
constexpr float shade_opacity = 0.16F;

/// The stones at the bottom and the top of the plot, with a whole number halfway.
std::pair<int, int> scale_for(const std::vector<MemorySpan>& line) {
    const auto [least, most] = std::ranges::minmax_element(line, {}, &MemorySpan::stones);
    const int low = least->stones - 1;
    const int high = most->stones;
    return {low, high + (high - low) % 2};
}

void draw_bar_row(Canvas& canvas, Rect row, std::string_view name, Accuracy accuracy,
                  bool is_weakest, float grown) {
    const Theme& theme = canvas.theme();
    const Viewport& viewport = canvas.viewport();
    const auto width_of = [&](std::string_view text) {
        return viewport.text_width(text, type::caption);
    };
    const Color words = accuracy.tries > 0 ? theme.text : theme.muted;
    // Upright, the bar has a line to itself.
    const bool is_upright = viewport.is_upright();
    row = is_upright ? row.at_most(row.w, 2 * viewport.line(type::body)) : row;
    const Rect below = is_upright ? row.cut_bottom(row.h / 2) : Rect{};
    draw_text(canvas, name, row.cut_left(width_of("column "), space::s),
              {type::caption, words, Align::left});
    Rect figures = row.cut_right(width_of("100%  20 of 20") + space::s, space::s);
    draw_text(canvas,
              accuracy.tries > 0 ? phrase("{} of {}", accuracy.right, accuracy.tries) : "not yet",
              figures.cut_right(width_of(" 20 of 20")), {type::caption, theme.muted, Align::right});

    row = is_upright ? below : row;
    Rect bar = row.at_most(row.w, std::min(viewport.roomy(tallest_bar), row.h - space::xs));
    canvas.box(bar, bar.h, theme.sunken);
    canvas.outline(bar, bar.h, 1, theme.edge);
    if (accuracy.tries == 0) {
        return;
    }
    draw_text(canvas, phrase("{}%", accuracy.percent()), figures,
              {type::caption, theme.text, Align::right});
    const Rect filled =
        bar.cut_left(std::max(bar.w * to_float(accuracy.percent()) / 100 * grown, bar.h));
    const Color color = theme.accent(is_weakest ? Accent::orange : Accent::teal);
    if (accuracy.is_judged()) {
        canvas.box(filled, filled.h, color);
    } else {
        canvas.outline(filled.inset(1), filled.h, stroke::thin, theme.lettering(color));
    }
    // The word goes wherever there is more room: on the bar, or after it.
    if (const bool is_on_bar = filled.w > bar.w; is_weakest) {
        draw_text(canvas, "weakest", (is_on_bar ? filled : bar).inset(space::s, 0),
                  {type::caption, is_on_bar ? theme.ink : theme.text,
                   is_on_bar ? Align::right : Align::left});
    }
}

} // namespace

void draw_invitation(Canvas& canvas, Rect box, std::span<const std::string_view> tiles,
                     Accent accent, std::string_view words) {
    const Viewport& viewport = canvas.viewport();
    const float width = std::min(box.w, viewport.roomy(extent::form));
    const float height = viewport.roomy(tile_height);
    box = box.at_most(width,
                      height + space::m + paragraph_height(viewport, words, width, type::body));
    draw_tiles(canvas, box.cut_top(height, space::m), tiles, canvas.theme().accent(accent));
    draw_paragraph(canvas, words, box, {type::body, canvas.theme().text});
}

void draw_span_chart(Canvas& canvas, Rect box, const Findings& findings, float grown) {
    const Theme& theme = canvas.theme();
    const std::vector<MemorySpan>& line = findings.line;
    if (line.empty()) {
        draw_invitation(canvas, box, std::array{"5"sv, "2"sv, "?"sv, "?"sv, "?"sv}, Accent::sky,
                        phrase("How long a trail can you hold? Play {}, and watch it grow.",
                               findings.on_span.games));
        return;
    }
    const Viewport& viewport = canvas.viewport();
    const Point label{viewport.text_width("400", type::caption), viewport.line(type::caption)};
    box.cut_top(label.y / 2); // For the value over the highest point.
    const ChartAxes axes = ChartAxes::in(viewport, box, label.x - space::xs);
    const int count = count_of(line);
    const auto [low, high] = scale_for(line);
    const auto height_of = [&](float stones) {
        return axes.plot.at(0, (to_float(high) - stones) / to_float(high - low)).y;
    };
    const auto place = [&](int index) {
        return Point{axes.plot.at(count > 1 ? to_float(index) / to_float(count - 1) : 0.5F, 0).x,
                     height_of(std::lerp(to_float(low), to_float(line[index].stones), grown))};
    };
    for (const int stones : {low, (low + high) / 2, high}) {
        axes.draw_rule(canvas, height_of(to_float(stones)), std::to_string(stones));
    }
    if (findings.line_is_daily) {
        axes.draw_ends(canvas, line.front().day, line.back().day);
    } else if (count > 1) {
        axes.draw_ends(canvas, phrase("Your last {} plays", count), "Latest");
    } else {
        axes.draw_ends(canvas, "Play again to draw the line", "");
    }

    const Color color = theme.lettering(theme.accent(Accent::sky));
    for (int index = 1; index < count; ++index) {
        const Point from = place(index - 1);
        const Point to = place(index);
        const float floor = axes.plot.bottom();
        canvas.polygon(std::array{from, to, Point{to.x, floor}, Point{from.x, floor}},
                       theme.accent(Accent::sky).faded(shade_opacity));
        canvas.capsule(from, to, stroke::bold / 2, color);
    }
    // When the points are crowded, only the best and the latest are marked.
    const bool is_crowded = axes.plot.w < label.x * to_float(count - 1);
    const auto best = static_cast<int>(
        std::ranges::minmax_element(line, {}, &MemorySpan::stones).max - line.begin());
    for (int index = 0; index < count; ++index) {
        const bool is_best = index == best;
        const bool is_clear_of_best = place(index).x - place(best).x >= label.x;
        if (!is_crowded || is_best || (index + 1 == count && is_clear_of_best)) {
            canvas.disc(place(index), dot_radius, is_best ? theme.brand : color);
            draw_text(
                canvas, std::to_string(line[index].stones),
                Rect::around(place(index) - Point{0, label.y / 2 + dot_radius}, label.x, label.y),
                {type::caption, theme.text});
        }
    }
}

void draw_question_chart(Canvas& canvas, Rect box, const Findings& findings, float grown) {
    const auto& questions = findings.statistics.questions;
    if (std::ranges::max(questions, {}, &Accuracy::tries).tries == 0) {
        draw_invitation(canvas, box, std::array{"4"sv, "9"sv, "4"sv, "?"sv}, Accent::teal,
                        phrase("Which question trips you up? Answer a few in {} to find out.",
                               findings.on_questions.games));
        return;
    }
    for (int kind = 0; kind < count_of(questions); ++kind) {
        draw_bar_row(canvas, box.row(kind, count_of(questions), 0), questions[kind].question,
                     questions[kind], findings.weakest_question == questions[kind].question, grown);
    }
}

} // namespace wonderland
