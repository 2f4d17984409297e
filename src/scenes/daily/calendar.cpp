#include "scenes/daily/calendar.hpp"

#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"

namespace wonderland {
namespace {

constexpr int days_in_week = 7;

Phrase day_number(std::chrono::sys_days date) {
    return phrase("{}", static_cast<unsigned>(std::chrono::year_month_day{date}.day()));
}

void draw_legend(Canvas& canvas, Rect row) {
    const Theme& theme = canvas.theme();
    const auto explain = [&](int index, auto draw_mark, Color color, std::string_view meaning) {
        Rect box = row.column(index, 3, space::xs);
        draw_mark(canvas, box.cut_left(row.h, space::hair).center(), row.h * 0.65F, color);
        draw_text(canvas, meaning, box, {type::caption, theme.muted, Align::left});
    };
    explain(0, draw_star, theme.brand, "On time");
    explain(1, draw_tick, theme.good, "Later");
    explain(2, draw_heart, theme.bad, "Forgiven");
}

} // namespace

void Calendar::arrange(Rect panel, bool is_upright, const Dates& dates, const DailyHistory& history,
                       const DailyStreak& streak) {
    using namespace std::chrono;
    panel_ = panel;
    name_ = name_of_month(dates.month);
    Rect grid = is_upright ? panel.inset(space::s) : panel.inset(space::m, space::m - space::xs);
    const float line = is_upright ? space::l : panel.h * 0.07F;
    title_ = grid.cut_top(is_upright ? extent::fingertip : panel.h * 0.115F, space::xs);
    weekdays_ = grid.cut_top(line, space::xs);
    legend_ = grid.cut_bottom(line, space::s);

    const sys_days first = dates.month / 1;
    const sys_days end = (dates.month + months{1}) / 1;
    const auto blanks = static_cast<int>((weekday{first} - Monday).count());
    const int rows = (blanks + static_cast<int>((end - first).count()) - 1) / days_in_week + 1;
    days_.clear();
    past_ = 0;
    for (sys_days date = first; date < end; date += days{1}) {
        const int place = blanks + count_of(days_);
        days_.push_back({date,
                         grid.row(place / days_in_week, rows, space::xs)
                             .column(place % days_in_week, days_in_week, space::xs),
                         history.result(date), streak.forgiven.contains(date), date == dates.today,
                         date == dates.open});
        past_ += date <= dates.today ? 1 : 0;
    }
}

Rect Calendar::arrow(int by) const {
    return title_.column(by < 0 ? 0 : days_in_week - 1, days_in_week, space::xs);
}

void Calendar::draw(Canvas& canvas) const {
    constexpr std::array names{"Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"};
    const Theme& theme = canvas.theme();
    draw_panel(canvas, panel_);
    draw_text(canvas, name_, title_.inset(arrow(1).w + space::s, 0), {type::body, theme.text});
    for (int index = 0; index < days_in_week; ++index) {
        draw_text(canvas, names[index], weekdays_.column(index, days_in_week, space::xs),
                  {type::caption, theme.muted});
    }
    for (const Day& day : std::span(days_).subspan(past_)) {
        draw_text(canvas, day_number(day.date), day.box, {type::caption, theme.muted});
    }
    draw_legend(canvas, legend_);
}

void Calendar::draw_turn(Canvas& canvas, Rect box, int by, bool can_turn, bool focused) {
    const Theme& theme = canvas.theme();
    draw_card(canvas, box, radius::key, can_turn ? theme.raised : theme.panel, focused);
    draw_arrow(canvas, box.center(), box.h / 2, by < 0 ? Direction::left : Direction::right,
               can_turn ? theme.text : theme.raised);
}

void Calendar::Day::draw(Canvas& canvas, bool focused) const {
    const Theme& theme = canvas.theme();
    const bool on_time = result.solved_on_time() == daily_puzzles;
    const Color ink = on_time ? theme.ink : theme.text;
    draw_card(canvas, box, radius::key, on_time ? theme.highlight() : theme.raised, focused);
    if (is_open || is_today) {
        canvas.outline(box, radius::key, is_open ? stroke::bold : 1,
                       theme.lettering(theme.accent(Accent::pink)));
    }

    Rect number = box.inset(space::xs, space::hair);
    if (result.is_done() || is_forgiven) {
        const Rect mark = number.cut_right(number.w * 0.4F);
        const float size = std::min(mark.w, mark.h) * 0.85F;
        if (on_time) {
            draw_star(canvas, mark.center(), size, ink);
        } else if (result.is_done()) {
            draw_tick(canvas, mark.center(), size, theme.good);
        } else {
            draw_heart(canvas, mark.center(), size, theme.bad);
        }
    }
    if (result.solved() > 0 && !result.is_done()) {
        const Rect pips = box.inset(space::s, space::xs).cut_bottom(space::xs);
        for (int index = 0; index < result.solved(); ++index) {
            canvas.box(pips.column(index, daily_puzzles, space::hair), space::hair, theme.good);
        }
    }
    draw_text(canvas, day_number(date), number, {type::caption, ink});
}

} // namespace wonderland
