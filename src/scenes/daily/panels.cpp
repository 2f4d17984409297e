#include "scenes/daily/panels.hpp"

#include "engine/base/range.hpp"
#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"

namespace wonderland {

void draw_streak(Canvas& canvas, Rect box, const DailyStreak& streak) {
    const Theme& theme = canvas.theme();
    draw_panel(canvas, box);
    Rect rest = box.inset(space::m, space::s);
    draw_star(canvas, rest.cut_left(rest.h * 0.8F, space::s).center(), rest.h * 0.8F,
              streak.length > 0 ? theme.brand : theme.raised);
    draw_text(canvas, streak.length > 0 ? phrase("{}-day streak", streak.length) : "No streak yet",
              rest.cut_top(streak.best > 0 ? rest.h * 0.6F : rest.h),
              {type::label, theme.text, Align::left});
    if (streak.best > 0) {
        draw_text(canvas, phrase("Best: {}", streak.best), rest,
                  {type::caption, theme.muted, Align::left});
    }
}

void draw_guide(Canvas& canvas, Rect box, Mood mood, std::string_view words) {
    Rect rest = box;
    draw_host(canvas, rest.cut_left(rest.w * 0.4F).inset(-space::xl, 0), mood, "");
    const Point tip =
        draw_bubble(canvas, rest.inset(0, rest.h * 0.15F), words).at(0, 0.5F) + Point{1, 0};
    canvas.polygon(
        std::array{tip + Point{0, space::s}, tip - Point{space::m, 0}, tip - Point{0, space::s}},
        canvas.theme().paper);
}

void draw_shared_lines(Canvas& canvas, Rect box, std::span<const std::string> lines) {
    draw_paper(canvas, box);
    const Rect rest = box.inset(space::l, space::m);
    for (int index = 0; index < count_of(lines); ++index) {
        draw_text(canvas, lines[index], rest.row(index, count_of(lines), 0),
                  {type::body, canvas.theme().ink, Align::left});
    }
}

} // namespace wonderland
