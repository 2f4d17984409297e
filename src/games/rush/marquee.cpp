#include "games/rush/marquee.hpp"

#include "engine/base/text.hpp"
#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"

#include <array>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <vector>

namespace wonderland {
namespace {

constexpr float marquee_height = 76;
constexpr float board_share = 0.17F;
constexpr float combo_share = 0.18F;
constexpr float payout_share = 0.13F;
// With large text.
constexpr float wide_combo_share = 0.27F;
constexpr float wide_payout_share = 0.17F;
constexpr float headline_share = 0.4F;

constexpr float top_line_share = 0.56F;
constexpr float pop_zoom = 0.45F;
constexpr int confetti = 30;

struct TwistWords {
    std::string_view name;
    std::string_view advice;
    std::string_view lesson;
};

/// In the order of `RushTwist`.
constexpr std::array<TwistWords, rush_twist_names.size()> twist_words{{
    {"Shapes", "No number crosses a gap", "This board has a shape, and no number crosses a gap."},
    {"Swap", "Each find flips the board", "After each find, the rows and the columns swap around."},
    {"Spot", "Pick one cell of the number",
     "No dragging here: just pick any one cell of the outlined number."},
    {"Flash", "Remember it before it hides",
     "Each number shows for a moment, then hides. Looking again costs time."},
    {"Clues", "Find the answer to each sum", "Work out each sum, and find its answer."},
}};

const TwistWords& words_for(RushTwist twist) {
    return twist_words[static_cast<std::size_t>(twist)];
}

std::string names_of(const RushRound& round) {
    std::vector<std::string> names;
    names.reserve(round.twists.size());
    for (const RushTwist twist : round.twists) {
        names.emplace_back(words_for(twist).name);
    }
    return join(names, " + ");
}

/// Of two twists, the one that changes more of what the player must do.
std::string_view advice_on(const RushRound& round) {
    using enum RushTwist;
    for (const RushTwist twist : {spot, flash, clues, swap_around, shapes}) {
        if (round.has(twist)) {
            return words_for(twist).advice;
        }
    }
    return round.has_new_directions ? "See the arrows under the list" : "Quick finds build a combo";
}

std::string headline_of(const RushRound& round) {
    if (round.has_new_twist) {
        return "New twist: " + names_of(round);
    }
    if (!round.twists.empty()) {
        return names_of(round);
    }
    return round.has_new_directions ? "New directions"
                                    : fmt::format("+{} s a find", format_seconds(round.bonus));
}

/// In tenths, which is all that can be read at a glance.
std::string seconds_of(Millis time) {
    return format_seconds(std::chrono::ceil<std::chrono::duration<std::int64_t, std::deci>>(time));
}

Rect cut_top_line(Rect& box) {
    return box.cut_top(box.h * top_line_share);
}

} // namespace

std::string rush_lesson(const RushRound& round) {
    std::string lesson(round.has_new_twist ? words_for(round.twists.front()).lesson : "");
    if (round.has_new_directions) {
        lesson += lesson.empty() ? "" : " ";
        lesson += "Numbers run more ways now: see the arrows.";
    }
    return lesson;
}

void RushMarquee::arrange(const Viewport& viewport, Rect& area) {
    const float height =
        viewport.roomy(marquee_height) + (viewport.has_large_text() ? space::m : 0);
    panel_ = area.cut_top(height, space::s + space::xs);
    if (viewport.has_large_text()) {
        arrange_in_rows(panel_.inset(space::m, space::s));
    } else {
        arrange_in_columns(panel_.inset(space::m, space::s));
    }
}

void RushMarquee::arrange_in_columns(Rect inside) {
    news_ = inside;
    coming_box_ = news_.cut_left(inside.w * board_share, space::s);
    number_box_ = cut_top_line(coming_box_);
    payout_ = news_.cut_right(inside.w * payout_share, space::m);
    combo_ = news_.cut_right(inside.w * combo_share, space::m);
    advice_box_ = news_.inset(space::s, space::hair);
    headline_box_ = cut_top_line(advice_box_);
}

void RushMarquee::arrange_in_rows(Rect inside) {
    coming_box_ = cut_top_line(inside);
    number_box_ = coming_box_.cut_left(inside.w * board_share, space::m);
    payout_ = coming_box_.cut_right(inside.w * wide_payout_share, space::m);
    combo_ = coming_box_.cut_right(inside.w * wide_combo_share, space::m);
    news_ = inside;
    news_.cut_top(space::xs);
    advice_box_ = news_.inset(space::s, space::xs);
    headline_box_ = advice_box_.cut_left(advice_box_.w * headline_share, space::m);
}

void RushMarquee::announce() {
    const RushRound& round = state_.board()->round;
    const RushRound& next = state_.next_round();
    number_ = fmt::format("Board {}", round.number);
    coming_ = next.twists.size() > 1 ? "Next: 2 twists" : "Next: " + names_of(next);
    if (next.twists.empty()) {
        coming_ = fmt::format("Next: {0}×{0}", next.side);
    }
    headline_ = headline_of(round);
    advice_ = advice_on(round);
}

void RushMarquee::draw(Canvas& canvas, Moment moment) const {
    const Theme& theme = canvas.theme();
    const Millis since_pop = popped_at_ ? moment.now - *popped_at_ : duration::burst;
    const float zoom = 1 + pop_zoom * (1 - ease_out(canvas.motion(since_pop, duration::easy)));
    const auto& payout = state_.payout();
    const bool has_paid = payout && payout->points > 0;
    const bool is_new_board = has_paid && payout->board != state_.board()->round.number;

    draw_panel(canvas, panel_);
    draw_text(canvas, number_, number_box_, {type::label, theme.text, Align::left});
    draw_text(canvas, coming_, coming_box_, {type::caption, theme.muted, Align::left});
    draw_news(canvas, moment.play_time);
    draw_combo(canvas, moment.play_time, has_paid ? zoom : 1);
    draw_payout(canvas, zoom);
    if (is_new_board) {
        draw_burst(canvas, number_box_.center(), number_box_.w,
                   canvas.motion(since_pop, duration::burst), confetti);
    }
}

void RushMarquee::draw_news(Canvas& canvas, Millis play_time) const {
    const Theme& theme = canvas.theme();
    if (state_.status() != Status::playing) {
        canvas.box(news_, radius::control, theme.bad);
        draw_text(canvas, state_.ending(), news_.inset(space::s, space::xs),
                  {type::heading, theme.on(theme.bad)});
        return;
    }
    const auto board = state_.board();
    const bool has_twist = !board->round.twists.empty();
    const Color loud =
        board->round.has_new_twist ? theme.highlight() : theme.accent(Accent::orange);
    const float entry = canvas.motion(play_time - board->began, duration::easy);
    const float swell = has_twist ? space::s * std::sin(entry * full_turn / 2) : 0;
    canvas.box(news_.inset(-swell), radius::control, has_twist ? loud : theme.raised);
    const Color color = has_twist ? theme.ink : theme.text;
    draw_text(canvas, headline_, headline_box_, {type::label, color});
    draw_text(canvas, advice_, advice_box_, {type::caption, color});
}

void RushMarquee::draw_combo(Canvas& canvas, Millis play_time, float zoom) const {
    const Theme& theme = canvas.theme();
    const int multiplier = state_.multiplier(play_time);
    Rect rest = combo_;
    rest.cut_bottom(space::xs);
    const Rect meter = rest.cut_bottom(extent::bar + space::xs, space::xs);
    draw_bar(canvas, meter, progress(state_.combo_left(play_time), state_.board()->round.combo),
             theme.brand);
    draw_text(canvas, phrase("×{}", multiplier), rest.cut_right(rest.w * 0.38F, space::xs),
              {.size = type::heading,
               .color = multiplier > 1 ? theme.brand : theme.muted,
               .align = Align::right,
               .zoom = zoom});
    draw_text(canvas, "Combo", rest, {type::caption, theme.muted, Align::left});
}

void RushMarquee::draw_payout(Canvas& canvas, float zoom) const {
    const Theme& theme = canvas.theme();
    const auto& payout = state_.payout();
    Rect rest = payout_;
    if (!payout) {
        draw_text(canvas, "Go!", rest, {type::heading, theme.good});
    } else if (payout->points == 0) {
        const bool costs = payout->time < Millis{0};
        draw_text(canvas, costs ? phrase("−{} s", seconds_of(-payout->time)) : "+0", rest,
                  {.size = type::heading, .color = costs ? theme.bad : theme.muted, .zoom = zoom});
    } else {
        draw_text(canvas, phrase("+{}", payout->points), cut_top_line(rest),
                  {.size = type::heading, .color = theme.brand, .zoom = zoom});
        draw_text(canvas,
                  payout->time > Millis{0} ? phrase("+{} s", seconds_of(payout->time))
                                           : "Clock full",
                  rest, {.size = type::body, .color = theme.good, .zoom = zoom});
    }
}

} // namespace wonderland
