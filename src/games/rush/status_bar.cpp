#include "games/rush/status_bar.hpp"

#include <array>
#include <chrono>
#include <cstdint>

namespace wonderland {
namespace {

constexpr float board_share = 0.17F;
constexpr float combo_share = 0.18F;
constexpr float payout_share = 0.13F;
// With large text.
constexpr float wide_combo_share = 0.27F;
constexpr float wide_payout_share = 0.17F;
constexpr float headline_share = 0.4F;
// In an upright window.
constexpr float upright_combo_share = 0.21F;
constexpr float upright_payout_share = 0.17F;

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

Phrase names_of(const RushRound& round, std::string_view prefix = {}) {
    Phrase names = prefix;
    for (int index = 0; index < count_of(round.twists); ++index) {
        names.add("{}{}", index > 0 ? " + " : "", words_for(round.twists[index]).name);
    }
    return names;
}

/// Of two twists, the one that changes more of what the player must do.
std::string_view advice_on(const RushRound& round) {
    using enum RushTwist;
    for (const RushTwist twist : {spot, flash, clues, swap_around, shapes}) {
        if (round.has(twist)) {
            return words_for(twist).advice;
        }
    }
    if (!round.sums.empty()) {
        return "Pick the answer to each sum";
    }
    return round.has_new_directions ? "See the list's arrows" : "Quick finds build a combo";
}

Phrase headline_of(const RushRound& round) {
    if (!round.twists.empty()) {
        return names_of(round, round.has_new_twist ? "New twist: " : "");
    }
    return round.has_new_directions ? "New directions"
                                    : phrase("+{} s a find", format_seconds(round.bonus));
}

Phrase preview_of(const RushRound& next) {
    if (next.twists.empty()) {
        return phrase("Next: {0}×{0}", next.side);
    }
    return next.twists.size() > 1 ? "Next: 2 twists" : names_of(next, "Next: ");
}

/// In tenths, which is all that can be read at a glance.
std::string seconds_of(Millis time) {
    return format_seconds(std::chrono::ceil<std::chrono::duration<std::int64_t, std::deci>>(time));
}

Rect cut_top_line(Rect& box) {
    return box.cut_top(box.h * top_line_share);
}

void draw_headline(Canvas& canvas, Rect box, const RushState& state, Millis play_time) {
    const Theme& theme = canvas.theme();
    if (state.status() != Status::playing) {
        canvas.box(box, radius::control, theme.bad);
        draw_text(canvas, state.ending(), box.inset(space::s, space::xs),
                  {type::heading, theme.on(theme.bad)});
        return;
    }
    const auto board = state.board();
    const bool has_twist = !board->round.twists.empty();
    const Color loud =
        board->round.has_new_twist ? theme.highlight() : theme.accent(Accent::orange);
    const float entry = canvas.motion(play_time - board->began, duration::easy);
    const float swell = has_twist ? space::s * rise_and_fall(entry) : 0;
    canvas.box(box.inset(-swell), radius::control, has_twist ? loud : theme.raised);
    const Color color = has_twist ? theme.ink : theme.text;
    const bool is_upright = canvas.viewport().is_upright();
    const bool is_large = canvas.viewport().has_large_text() && !is_upright;
    Rect rest = box.inset(space::s, is_large ? space::xs : space::hair);
    const Rect headline =
        is_large ? rest.cut_left(rest.w * headline_share, space::m) : cut_top_line(rest);
    Phrase words = is_upright ? phrase("{}. ", board->round.number) : Phrase{};
    words += headline_of(board->round);
    draw_text(canvas, words, headline, {type::label, color});
    draw_text(canvas, advice_on(board->round), rest, {type::caption, color});
}

void draw_combo(Canvas& canvas, Rect box, const RushState& state, Millis play_time, float zoom) {
    const Theme& theme = canvas.theme();
    const int multiplier = state.multiplier(play_time);
    box.cut_bottom(space::xs);
    const Rect meter = box.cut_bottom(extent::bar + space::xs, space::xs);
    draw_bar(canvas, meter, progress(state.combo_left(play_time), state.board()->round.combo),
             theme.brand);
    draw_text(canvas, phrase("×{}", multiplier), box.cut_right(box.w * 0.38F, space::xs),
              {.size = type::heading,
               .color = multiplier > 1 ? theme.brand : theme.muted,
               .align = Align::right,
               .zoom = zoom});
    draw_text(canvas, "Combo", box, {type::caption, theme.muted, Align::left});
}

void draw_payout(Canvas& canvas, Rect box, const RushState& state, float zoom) {
    const Theme& theme = canvas.theme();
    const auto& payout = state.payout();
    if (!payout) {
        draw_text(canvas, "Go!", box, {type::heading, theme.good});
    } else if (payout->points == 0) {
        const bool costs = payout->time < Millis{0};
        draw_text(canvas, costs ? phrase("−{} s", seconds_of(-payout->time)) : "+0", box,
                  {.size = type::heading, .color = costs ? theme.bad : theme.muted, .zoom = zoom});
    } else {
        draw_text(canvas, phrase("+{}", payout->points), cut_top_line(box),
                  {.size = type::heading, .color = theme.brand, .zoom = zoom});
        draw_text(canvas,
                  payout->time > Millis{0} ? phrase("+{} s", seconds_of(payout->time))
                                           : "Clock full",
                  box, {.size = type::body, .color = theme.good, .zoom = zoom});
    }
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

void draw_rush_status_bar(Canvas& canvas, Rect box, const RushState& state,
                          const MoveFeedback& last_move, Moment moment) {
    const float zoom =
        1 + pop_zoom * (1 - ease_out(last_move.motion(canvas, moment.now, duration::easy)));
    const bool has_paid = state.payout() && state.payout()->points > 0;
    draw_panel(canvas, box);
    if (canvas.viewport().is_upright()) {
        Rect rest = box.inset(space::s, space::xs);
        draw_payout(canvas, rest.cut_right(box.w * upright_payout_share, space::xs), state, zoom);
        draw_combo(canvas, rest.cut_right(box.w * upright_combo_share, space::s), state,
                   moment.play_time, has_paid ? zoom : 1);
        draw_headline(canvas, rest, state, moment.play_time);
        return;
    }
    // With large text the headline has a row of its own. Otherwise it lies between the rest.
    const bool is_large = canvas.viewport().has_large_text();
    Rect inside = box.inset(space::m, space::s);
    Rect row = is_large ? inside.cut_top(inside.h * top_line_share, space::xs) : inside;
    Rect left = row.cut_left(inside.w * board_share, is_large ? space::m : space::s);
    const Rect number = is_large ? left : cut_top_line(left);
    const Rect payout =
        row.cut_right(inside.w * (is_large ? wide_payout_share : payout_share), space::m);
    const Rect combo =
        row.cut_right(inside.w * (is_large ? wide_combo_share : combo_share), space::m);

    const Theme& theme = canvas.theme();
    const int board = state.board()->round.number;
    draw_text(canvas, phrase("Board {}", board), number, {type::label, theme.text, Align::left});
    draw_text(canvas, preview_of(state.next_round()), is_large ? row : left,
              {type::caption, theme.muted, Align::left});
    draw_headline(canvas, is_large ? inside : row, state, moment.play_time);
    draw_combo(canvas, combo, state, moment.play_time, has_paid ? zoom : 1);
    draw_payout(canvas, payout, state, zoom);
    if (has_paid && state.payout()->board != board) {
        draw_burst(canvas, number.center(), number.w,
                   last_move.motion(canvas, moment.now, duration::burst), confetti);
    }
}

} // namespace wonderland
