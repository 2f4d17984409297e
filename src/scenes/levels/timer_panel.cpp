#include "scenes/levels/timer_panel.hpp"

#include "play/play_layout.hpp"
#include "scenes/levels/medal_times.hpp"
#include "ui/render/motion.hpp"
#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/widgets.hpp"

namespace wonderland {
namespace {

constexpr float timer_height = 60;
constexpr float row_height = 34;
constexpr Millis running_out{10'000};

void draw_row(Canvas& canvas, Rect row, std::string_view label, std::string_view value,
              Color color) {
    draw_text(canvas, value, row.cut_right(row.w * 0.5F, space::s),
              {type::body, color, Align::right, Face::timer});
    draw_text(canvas, label, row, {type::caption, canvas.theme().muted, Align::left});
}

bool wins_no_medal(const Playthrough& play, const PlayResult& result) {
    return play.is_assisted() || !result.is_ranked();
}

Phrase chase_words(const Playthrough& play, const Medals& medals, const PlayResult& result,
                   Millis time) {
    if (wins_no_medal(play, result)) {
        const char* why = result.repeated ? "Practice" : "Assisted";
        return phrase("{}: no medal", result.resumed ? "Resumed" : why);
    }
    const Medal reachable = medals.award(time);
    return reachable == Medal::none ? "Past the medals"
                                    : phrase("{} until {}", name_of(reachable),
                                             format_short_time(medals.time_for(reachable)));
}

Phrase with_penalties(Phrase words, const Playthrough& play) {
    if (play.penalties() > Millis{0}) {
        words.add(", +{} s", format_seconds(play.penalties()));
    }
    return words;
}

Phrase score_words(const Playthrough& play) {
    return phrase("{} {}", play.level().game->score_name, play.state().score().value_or(0));
}

/// A bar that drains toward the time at which the best medal still in reach is lost.
void draw_chase(Canvas& canvas, Rect& rest, const Playthrough& play, const Medals& medals,
                const PlayResult& result, Millis time) {
    const bool wins_none = wins_no_medal(play, result);
    const Medal reachable = wins_none ? Medal::none : medals.award(time);
    float left = 0;
    if (reachable != Medal::none) {
        const Millis from =
            reachable == Medal::gold
                ? Millis{0}
                : medals.time_for(static_cast<Medal>(static_cast<int>(reachable) + 1));
        left = 1 - progress(time - from, std::max(medals.time_for(reachable) - from, Millis{1}));
    }
    draw_bar(canvas, rest.cut_top(extent::bar, space::s), left, canvas.theme().medal(reachable));
    const Rect line = rest.cut_top(canvas.viewport().roomy(row_height));
    if (wins_none || canvas.viewport().has_large_text() || medals.bronze >= std::chrono::hours{1}) {
        draw_text(canvas, chase_words(play, medals, result, time), line,
                  {type::caption, wins_none ? canvas.theme().brand : canvas.theme().text});
    } else {
        draw_medal_times(canvas, line, medals, reachable);
    }
}

} // namespace

float timer_panel_height(const Viewport& viewport) {
    return timer_height + 2 * viewport.roomy(row_height) + extent::bar + space::s + 2 * space::m;
}

void draw_timer_panel(Canvas& canvas, Rect box, const Playthrough& play, const Medals& medals,
                      const PlayResult& result, Instant now) {
    const Record& record = result.before;
    const Theme& theme = canvas.theme();
    const Level& level = play.level();
    const Millis time = play.time(now);
    const float row = canvas.viewport().roomy(row_height);
    const auto left = play.state().time_left(play.play_time(now));
    Color color = record.best_time && time > *record.best_time ? theme.text : theme.good;
    if (left && *left < running_out) {
        color = theme.bad;
    }
    if (canvas.viewport().is_upright()) {
        draw_small_clock(canvas, box, format_time(left.value_or(time)), color,
                         level.puzzle->is_endless()
                             ? phrase("{}, best {}", std::string_view(score_words(play)),
                                      record.best_score.value_or(0))
                             : with_penalties(chase_words(play, medals, result, time), play));
        return;
    }
    draw_panel(canvas, box);
    Rect rest = box.inset(space::m + space::xs, space::m);
    draw_text(canvas, format_time(left.value_or(time)), rest.cut_top(timer_height),
              {type::title, color, Align::center, Face::timer});

    if (level.puzzle->is_endless()) {
        rest.cut_top(extent::bar);
        draw_row(canvas, rest.cut_top(row), level.game->score_name,
                 std::to_string(play.state().score().value_or(0)), theme.text);
        draw_row(canvas, rest.cut_top(row), "Your best",
                 std::to_string(record.best_score.value_or(0)), theme.text);
        return;
    }
    draw_chase(canvas, rest, play, medals, result, time);
    if (play.penalties() > Millis{0}) {
        draw_row(canvas, rest, "Penalties", phrase("+{} s", format_seconds(play.penalties())),
                 theme.bad);
    } else {
        draw_row(canvas, rest, "Your best", record.best_time ? format_time(*record.best_time) : "–",
                 theme.text);
    }
}

void draw_par_panel(Canvas& canvas, Rect box, const Playthrough& play, Millis par, Instant now) {
    const Theme& theme = canvas.theme();
    const std::string time =
        format_short_time(std::chrono::floor<std::chrono::seconds>(play.time(now)));
    if (canvas.viewport().is_upright()) {
        draw_small_clock(canvas, box, time, theme.text,
                         with_penalties(phrase("Par {}", format_short_time(par)), play));
        return;
    }
    draw_panel(canvas, box);
    Rect rest = box.inset(space::m + space::xs, space::m);
    draw_text(canvas, time, rest.cut_top(timer_height),
              {type::title, theme.text, Align::center, Face::timer});
    draw_bar(canvas, rest.cut_top(extent::bar, space::s), to_float(play.state().progress()),
             theme.good);
    draw_row(canvas, rest.cut_top(rest.h / 2), "Par", format_short_time(par), theme.text);
    if (play.penalties() > Millis{0}) {
        draw_row(canvas, rest, "Penalties", phrase("+{} s", format_seconds(play.penalties())),
                 theme.bad);
    }
}

void draw_relaxed_panel(Canvas& canvas, Rect box, const Playthrough& play) {
    const Theme& theme = canvas.theme();
    if (canvas.viewport().is_upright()) {
        draw_small_clock(canvas, box, "Relaxed", theme.good,
                         play.level().puzzle->is_endless() ? score_words(play) : "Take your time");
        return;
    }
    draw_panel(canvas, box);
    Rect rest = box.inset(space::m + space::xs, space::m);
    draw_text(canvas, "Relaxed", rest.cut_top(timer_height), {type::heading, theme.good});
    const Rect last = rest.cut_bottom(rest.h * 0.6F);
    draw_paragraph(canvas, "Take all the time you like", last, {type::caption, theme.muted});
    if (play.level().puzzle->is_endless()) {
        draw_row(canvas, rest, play.level().game->score_name,
                 std::to_string(play.state().score().value_or(0)), theme.text);
    } else {
        draw_bar(canvas, rest.at_most(rest.w, space::m), to_float(play.state().progress()),
                 theme.good);
    }
}

void draw_rules_panel(Canvas& canvas, Rect box, std::string_view rules) {
    if (canvas.viewport().is_upright()) {
        return;
    }
    const Theme& theme = canvas.theme();
    draw_panel(canvas, box);
    Rect rest = box.inset(space::m + space::xs, space::m);
    draw_text(canvas, "How to play", rest.cut_top(canvas.viewport().line(type::body), space::xs),
              {type::body, theme.brand, Align::left});
    draw_paragraph(canvas, rules, rest, {type::caption, theme.text, Align::left});
}

} // namespace wonderland
