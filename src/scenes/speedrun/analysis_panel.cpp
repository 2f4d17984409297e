#include "scenes/speedrun/analysis_panel.hpp"

#include "scenes/speedrun/splits_panel.hpp"
#include "ui/render/text.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"

namespace wonderland {
namespace {

constexpr float row_height = 54;
constexpr float trim = 56;
/// A find narrower than this gets no figure.
constexpr float labelled_width = 38;

Color color_of(const Stretch& stretch, const Theme& theme, Color level) {
    if (!stretch.delta || *stretch.delta == Millis{0}) {
        return level;
    }
    return theme.paces[static_cast<std::size_t>(*stretch.delta < Millis{0} ? Pace::ahead_gaining
                                                                           : Pace::behind_losing)];
}

void draw_finds(Canvas& canvas, Rect strip, const LevelAnalysis& level) {
    const Theme& theme = canvas.theme();
    const float per_milli = strip.w / to_float(std::max(level.whole.time, Millis{1}).count());
    for (const Stretch& find : level.finds) {
        const Rect piece = strip.cut_left(per_milli * to_float(find.time.count())).inset(1, 0);
        const Color ground = color_of(find, theme, theme.accent(Accent::violet));
        canvas.box(piece, space::xs, ground);
        if (piece.w >= labelled_width) {
            draw_text(canvas,
                      find.delta ? format_lead(*find.delta) : format_lead(find.time).substr(1),
                      piece.inset(0, space::xs), {type::caption, theme.on(ground)});
        }
    }
}

} // namespace

int analysis_rows_that_fit(const Viewport& viewport, Rect box) {
    return std::max(static_cast<int>((box.h - viewport.roomy(trim)) / viewport.roomy(row_height)),
                    1);
}

void draw_analysis(Canvas& canvas, Rect box, std::string_view caption,
                   std::span<const AnalysisRow> rows) {
    const Theme& theme = canvas.theme();
    const Viewport& viewport = canvas.viewport();
    Rect rest = draw_panel(canvas, box, caption, space::xs);
    if (rows.empty()) {
        draw_paragraph(canvas, "No level was cleared this time.", rest, {type::body, theme.muted});
    }
    for (const auto& [name, analysis, gold] : rows) {
        Rect row = rest.cut_top(viewport.roomy(row_height));
        draw_finds(canvas, row.cut_bottom(row.h * 0.42F), analysis);
        const bool is_upright = viewport.is_upright();
        const float column = row.w * (is_upright ? 0.22F : 0.2F);
        const float gap = is_upright ? space::xs : space::m;
        draw_text(canvas, format_time(analysis.whole.time), row.cut_right(column, gap),
                  {type::caption, theme.text, Align::right, Face::timer});
        draw_text(canvas, analysis.whole.delta ? format_delta(*analysis.whole.delta) : "",
                  row.cut_right(is_upright ? column : column * 0.8F, gap),
                  {type::caption, color_of(analysis.whole, theme, theme.text), Align::right,
                   Face::timer});
        if (gold) {
            draw_text(canvas, "Gold", row.cut_right(column / 2),
                      {type::caption, theme.brand, Align::left});
            draw_star(canvas, row.cut_right(space::l).center(), space::m, theme.brand);
        }
        draw_text(canvas, name, row, {type::body, theme.text, Align::left});
    }
}

} // namespace wonderland
