#include "engine/player/facts.hpp"
#include "scenes/statistics/charts.hpp"
#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/widgets.hpp"

#include <algorithm>
#include <array>

namespace wonderland {
namespace {

constexpr float tables_share = 0.58F;
/// The shade is full at this percentage of the usual time.
constexpr float darkest_percent = 250;
/// A symbol fills little more than half of its box.
constexpr float figure_growth = 1.15F;

std::int64_t whole_seconds(Millis time) {
    return std::max<std::int64_t>(std::chrono::round<std::chrono::seconds>(time).count(), 1);
}

/// The number and the mark say all that the shade does.
void draw_table_fact(Canvas& canvas, Rect box, const FactFigure& figure, float grown) {
    const Theme& theme = canvas.theme();
    const float heat = std::min(to_float(figure.percent_of_usual) / darkest_percent, 1.0F);
    canvas.box(box, space::xs, mix(theme.paper, theme.accent(Accent::orange), heat * heat * grown));
    if (figure.is_weak()) {
        canvas.outline(box.inset(stroke::thin + 1), space::xs, 1, theme.ink);
    }
    draw_symbol(canvas, phrase("{}{}", whole_seconds(figure.median), figure.misses > 0 ? "!" : ""),
                box.at_most(box.w - space::s, box.h * figure_growth), theme.ink);
}

void draw_tables(Canvas& canvas, Rect box, const std::vector<FactFigure>& facts, float grown) {
    const Theme& theme = canvas.theme();
    // The first row and column name the tables.
    constexpr int corner = times_tables.low - 1;
    constexpr int side = times_tables.high - corner + 1;
    const auto box_of = [&](int row, int col) {
        return box.row(row - corner, side, space::hair).column(col - corner, side, space::hair);
    };
    draw_symbol(canvas, "×", box_of(corner, corner), theme.muted);
    for (int table = times_tables.low; table <= times_tables.high; ++table) {
        draw_symbol(canvas, phrase("{}", table), box_of(corner, table), theme.text);
        draw_symbol(canvas, phrase("{}", table), box_of(table, corner), theme.text);
        for (int other = times_tables.low; other <= times_tables.high; ++other) {
            canvas.box(box_of(table, other), space::xs, theme.raised);
        }
    }
    for (const FactFigure& figure : facts) {
        if (const auto& place = figure.in_tables) {
            draw_table_fact(canvas, box_of(place->row, place->col), figure, grown);
            if (place->row != place->col) {
                draw_table_fact(canvas, box_of(place->col, place->row), figure, grown);
            }
        }
    }
}

/// As many as fit, the weakest first.
void draw_fact_list(Canvas& canvas, Rect box, const std::vector<FactFigure>& facts,
                    bool lists_tables) {
    const Theme& theme = canvas.theme();
    const Viewport& viewport = canvas.viewport();
    const float height = viewport.line(type::caption);
    draw_text(canvas, lists_tables ? "Times tables" : "Other sums", box.cut_top(height, space::xs),
              {type::caption, theme.muted, Align::left});
    for (const FactFigure& figure : facts) {
        if (figure.in_tables.has_value() == lists_tables && box.h >= height) {
            Rect row = box.cut_top(height, space::xs);
            const Color color = figure.is_weak() ? theme.brand : theme.text;
            draw_text(canvas,
                      phrase("{} s{}", whole_seconds(figure.median), figure.misses > 0 ? "!" : ""),
                      row.cut_right(viewport.text_width("60 s!!", type::caption), space::xs),
                      {type::caption, color, Align::right});
            draw_text(canvas, printable_phrase(figure.fact), row,
                      {type::caption, color, Align::left});
        }
    }
}

} // namespace

void draw_fact_chart(Canvas& canvas, Rect box, const Findings& findings, float grown) {
    const std::vector<FactFigure>& facts = findings.statistics.facts;
    if (facts.empty()) {
        constexpr std::array<std::string_view, 5> tiles{"7", "×", "8", "=", "?"};
        draw_invitation(canvas, box, tiles, Accent::orange,
                        phrase("Which sums slow you down? In {}, choose Free play and then Sums.",
                               findings.on_facts.games));
        return;
    }
    const auto others =
        std::ranges::count_if(facts, [](const FactFigure& figure) { return !figure.in_tables; });
    const bool is_upright = canvas.viewport().is_upright();
    draw_tables(canvas,
                is_upright ? box.cut_top(std::min(box.w, box.h * 0.76F), space::s)
                           : box.cut_left(box.w * tables_share, space::l),
                facts, grown);
    if (others > 0 && others < count_of(facts)) {
        draw_fact_list(canvas,
                       is_upright ? box.cut_left(box.w * 0.4F, space::m)
                                  : box.cut_top(box.h / 2, space::xs),
                       facts, true);
    }
    draw_fact_list(canvas, box, facts, others == 0);
}

} // namespace wonderland
