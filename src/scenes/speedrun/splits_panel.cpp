#include "scenes/speedrun/splits_panel.hpp"

#include "play/play_layout.hpp"
#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"

#include <algorithm>

namespace wonderland {
namespace {

constexpr float timer_height = 54;
constexpr float split_height = 36;
constexpr float total_height = 25;
constexpr float race_row = 30;
constexpr float large_figure = 0.36F;

struct Total {
    std::string_view label;
    Phrase value;
    bool is_shown = false;
};

std::string to_tenths(std::optional<Millis> time) {
    if (!time) {
        return "–";
    }
    const std::string exact = format_time(*time);
    return exact.substr(0, exact.size() - 2);
}

Color color_of(Pace pace, const Theme& theme) {
    return theme.paces[static_cast<std::size_t>(pace)];
}

void draw_split(Canvas& canvas, Rect row, const SplitRow& split) {
    const Theme& theme = canvas.theme();
    if (split.current) {
        canvas.box(row.inset(-space::s, space::hair), radius::key, theme.raised);
    }
    const float width = row.w;
    // Large text has room for one figure, and the difference says more.
    const bool is_large = canvas.viewport().has_large_text();
    if (!is_large || !split.delta) {
        draw_text(
            canvas, to_tenths(split.time),
            row.cut_right(width * (is_large ? large_figure : 0.25F), space::xs),
            {type::caption, split.cleared ? theme.text : theme.muted, Align::right, Face::timer});
    }
    if (split.delta) {
        draw_text(canvas, format_lead(*split.delta),
                  row.cut_right(width * (is_large ? large_figure : 0.21F), space::hair),
                  {type::caption, color_of(split.pace, theme), Align::right, Face::timer});
    }
    if (split.pace == Pace::gold) {
        draw_star(canvas, row.cut_right(space::m).center(), space::m - space::hair,
                  color_of(Pace::gold, theme));
    }
    draw_text(canvas, split.name, row, {type::caption, theme.text, Align::left});
}

/// Green unless the latest difference that is known says that the run is behind.
Color timer_color(const Splits& splits, const Theme& theme) {
    std::optional<Millis> latest;
    for (const SplitRow& row : splits.rows) {
        latest = row.delta ? row.delta : latest;
    }
    return color_of(latest > Millis{0} ? Pace::behind_losing : Pace::ahead_gaining, theme);
}

/// Takes `shown` rows off the top of `rest`, for the current level and those around it.
void draw_split_rows(Canvas& canvas, Rect& rest, const Run& run, const Splits& splits, int shown,
                     float row_height) {
    const int ahead = shown <= (canvas.viewport().is_upright() ? 2 : 1) ? 0 : 1;
    const int first =
        std::clamp(run.level_index() + 1 + ahead - shown, 0, count_of(splits.rows) - shown);
    for (int index = first; index < first + shown; ++index) {
        draw_split(canvas, rest.cut_top(row_height), splits.rows[index]);
    }
}

} // namespace

std::string format_lead(Millis delta) {
    const std::string exact = format_delta(delta);
    return exact.substr(0,
                        exact.size() - (std::chrono::abs(delta) < std::chrono::seconds{1} ? 1 : 2));
}

Rect draw_splits(Canvas& canvas, Rect box, const Run& run, const Splits& splits,
                 std::string_view marks, Instant now) {
    const Theme& theme = canvas.theme();
    const Viewport& viewport = canvas.viewport();
    const float row_height = viewport.roomy(split_height);
    const float line = viewport.roomy(total_height);
    const Times time = run.time(now);

    const bool has_records =
        splits.attempts > 0 && !run.attempt().marks.practice && !viewport.has_large_text();
    const std::array<Total, 5> totals{{
        {"Real time", to_tenths(time.real), true},
        {"Sum of best", to_tenths(splits.sum_of_best), has_records},
        {"Best possible", to_tenths(splits.best_possible), has_records},
        {"Attempt", std::to_string(splits.attempts), has_records},
        {"Marked", marks, run.attempt().marks.any()},
    }};

    const float trim = timer_height +
                       line * to_float(std::ranges::count_if(totals, &Total::is_shown)) +
                       2 * space::m + 2 * space::s;
    const int count = count_of(splits.rows);
    const int shown = std::clamp(static_cast<int>((box.h - trim) / row_height), 1, count);
    const Rect panel = box.cut_top(trim + row_height * to_float(shown), space::m);

    draw_panel(canvas, panel);
    Rect rest = panel.inset(space::m);
    draw_text(canvas, format_time(time.game), rest.cut_top(timer_height, space::s),
              {type::title, timer_color(splits, theme), Align::center, Face::timer});
    draw_split_rows(canvas, rest, run, splits, shown, row_height);
    rest.cut_top(space::s);
    for (const auto& [label, value, is_shown] : totals) {
        if (!is_shown) {
            continue;
        }
        Rect row = rest.cut_top(line);
        draw_text(canvas, label, row.cut_left(row.w * 0.45F),
                  {type::caption, theme.muted, Align::left});
        draw_text(canvas, value, row, {type::caption, theme.text, Align::right, Face::timer});
    }
    return box;
}

void draw_run_clock(Canvas& canvas, Rect box, const Run& run, const Splits& splits,
                    std::string_view marks, Instant now) {
    const int count = count_of(splits.rows);
    draw_small_clock(canvas, box, format_time(run.time(now).game),
                     timer_color(splits, canvas.theme()),
                     run.attempt().marks.any()
                         ? Phrase(marks)
                         : phrase("Level {} of {}", std::min(run.level_index() + 1, count), count));
}

void draw_latest_splits(Canvas& canvas, Rect box, const Run& run, const Splits& splits) {
    draw_panel(canvas, box);
    Rect rest = box.inset(space::m, space::xs);
    const int shown = std::clamp(static_cast<int>(rest.h / canvas.viewport().roomy(race_row)), 1,
                                 count_of(splits.rows));
    draw_split_rows(canvas, rest, run, splits, shown, rest.h / to_float(shown));
}

float race_height(const Viewport& viewport, std::string_view rival) {
    return (rival.empty() ? 2.0F : 3.0F) * viewport.roomy(race_row) + space::l;
}

void draw_race(Canvas& canvas, Rect box, double own, double ghost, std::string_view rival) {
    const Theme& theme = canvas.theme();
    draw_panel(canvas, box);
    box = box.inset(space::m, space::l / 2);
    const bool is_upright = canvas.viewport().is_upright();
    if (!rival.empty() && !is_upright) {
        draw_text(canvas, rival, box.cut_top(box.h / 3), {type::caption, theme.muted, Align::left});
    }
    const auto draw_lane = [&](int lane, std::string_view name, double share, Accent accent) {
        Rect row = box.row(lane, 2, 0);
        draw_text(canvas, name, row.cut_left(row.w * (is_upright ? 0.5F : 0.32F), space::s),
                  {type::caption, theme.text, Align::left});
        draw_bar(canvas, row.at_most(row.w, space::m - space::hair), to_float(share),
                 theme.accent(accent));
    };
    draw_lane(0, "You", own, Accent::teal);
    draw_lane(1, rival.empty() ? "Ghost" : "Rival", ghost, Accent::violet);
}

} // namespace wonderland
