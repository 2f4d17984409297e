#include "scenes/speedrun/timed_daily.hpp"

#include "engine/speedrun/streak.hpp"
#include "platform/clock.hpp"
#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"

namespace wonderland {

std::string shown_name(const Category& category) {
    return (category.kind() == Category::Kind::daily ? "Timed " : "") + category.name();
}

std::chrono::sys_days timed_daily_date() {
    return std::chrono::floor<std::chrono::days>(wall_time_now());
}

TimedStreak TimedStreak::of(const PlayerData& player) {
    const auto dates = player.runs().daily_dates(player.id());
    const auto today = timed_daily_date();
    return {streak_of(dates, today), dates.contains(today)};
}

void TimedStreak::draw(Canvas& canvas, Rect box) const {
    const Theme& theme = canvas.theme();
    draw_card(canvas, box, radius::control, std::nullopt, false);
    Rect words = box.inset(space::s + space::xs, space::xs);
    const Point icon = words.cut_left(type::label, space::s).center();
    is_done_today ? draw_tick(canvas, icon, type::label, theme.good)
                  : draw_star(canvas, icon, type::label, theme.brand);
    draw_text(canvas, "Timed Daily", words.row(0, 2, 0), {type::body, theme.brand, Align::left});
    draw_text(canvas,
              days == 0 ? "Start a streak"
                        : phrase("{} day{} in a row", days, days == 1 ? "" : "s"),
              words.row(1, 2, 0), {type::caption, theme.text, Align::left});
}

} // namespace wonderland
