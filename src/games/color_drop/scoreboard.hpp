#pragma once

#include "engine/games/color_drop/state.hpp"
#include "ui/board/drawing.hpp"
#include "ui/board/paint_tile.hpp"

#include <algorithm>

namespace wonderland {

/// The panel beside the board: what is left to do and to do it with, and what chains are worth.
/// It is made for one frame, and fills its box from the top down, a line or two at a time.
class DropScoreboard {
public:
    /// The height at which nothing in it has to shrink.
    [[nodiscard]] static float height(const Viewport& viewport) {
        return viewport.roomy(line_height) * lines + 2 * space::m;
    }

    DropScoreboard(Canvas& canvas, Rect box, const DropState& state)
        : canvas_(canvas), theme_(canvas.theme()), state_(state), rest_(box),
          line_(box.inset(space::m).h / lines) {}

    /// A `warning` of a dead end takes the place of the last part, so that it hides no tile.
    void draw(Millis play_time, std::string_view warning) {
        draw_panel(canvas_, rest_);
        rest_ = rest_.inset(space::m);
        if (state_.puzzle().is_endless()) {
            fill_endless(play_time);
        } else {
            fill_level();
        }
        rule();
        if (!warning.empty()) {
            warn(warning);
        } else if (state_.puzzle().is_endless() && is_large()) {
            list_chain_and_miss();
        } else {
            list_links();
        }
    }

    /// The same in three columns of a low strip, for an upright window.
    void draw_across(Millis play_time) {
        draw_panel(canvas_, rest_);
        const Rect inside = rest_.inset(space::m, space::xs);
        line_ = inside.h / lines_across;
        const auto column = [&](int index) { rest_ = inside.column(index, 3, space::s); };
        const auto entry = [&](int index, std::string_view label, std::string_view value) {
            column(index);
            heading(label);
            draw_text(canvas_, value, rest_, {type::heading, theme_.text});
        };
        if (state_.puzzle().is_endless()) {
            const DropTurn* last = state_.last_turn().get();
            entry(0, "A run buys", in_tenths(DropClock::worth(plain_run, play_time)));
            entry(1, "Last swap", last != nullptr ? phrase("+{}", last->cascade.points()) : "–");
            entry(2, "Longest chain", std::to_string(state_.longest_chain()));
            return;
        }
        entry(0, "Moves left", std::to_string(state_.moves_left()));
        entry(1, "Score", std::to_string(state_.points()));
        if (const auto goal = state_.puzzle().task.points) {
            entry(2, "Goal", std::to_string(*goal));
        } else {
            column(2);
            tally();
        }
    }

private:
    static constexpr int plain_run = shortest_vertical_run * drop_tile_points;
    static constexpr float lines_across = 2.5F;
    static constexpr float line_height = 30;
    /// The tallest layout, in lines.
    static constexpr float lines = 13;
    static constexpr int links_listed = 3;
    static constexpr float undo_advice_share = 0.38F;

    void heading(std::string_view text) {
        draw_text(canvas_, text, rest_.cut_top(line_), {type::body, theme_.brand});
    }

    void figure(std::string_view text, Color color) {
        draw_text(canvas_, text, rest_.cut_top(line_ * 1.8F), {type::title, color});
    }

    void row(std::string_view label, std::string_view value) {
        Rect line = rest_.cut_top(line_);
        const float width = std::min(canvas_.viewport().text_width(value, type::body), line.w / 2);
        draw_text(canvas_, value, line.cut_right(width, space::s),
                  {type::body, theme_.text, Align::right});
        draw_text(canvas_, label, line, {type::caption, theme_.muted, Align::left});
    }

    /// A row with a long label, which takes two lines when text is large.
    void long_row(std::string_view label, std::string_view value) {
        if (!is_large()) {
            row(label, value);
            return;
        }
        draw_text(canvas_, label, rest_.cut_top(line_ * 0.9F), {type::caption, theme_.muted});
        draw_text(canvas_, value, rest_.cut_top(line_ * 1.1F), {type::body, theme_.text});
    }

    /// Fills the rest.
    void warn(std::string_view words) {
        canvas_.box(rest_.inset(-space::xs, 0), radius::control, theme_.bad);
        const Color color = theme_.on(theme_.bad);
        Rect inside = rest_.inset(space::xs, space::s);
        if (state_.offers_undo()) {
            draw_paragraph(canvas_, "Undo takes a move back",
                           inside.cut_bottom(inside.h * undo_advice_share), {type::caption, color});
        }
        draw_paragraph(canvas_, words, inside, {type::label, color});
    }

    [[nodiscard]] bool is_large() const { return canvas_.viewport().has_large_text(); }

    void bar(float share) {
        const Rect line = rest_.cut_top(line_ * 0.7F);
        const Rect track = line.at_most(line.w, canvas_.viewport().roomy(extent::bar));
        draw_bar(canvas_, track, share, theme_.lettering(theme_.accent(Accent::sky)));
    }

    void rule() {
        const Rect line = rest_.cut_top(line_ * 0.6F);
        canvas_.box(line.at_most(line.w, stroke::thin), 0, theme_.edge);
    }

    /// Each color's tile over how many are left of it.
    void tally() {
        const Rect tiles = rest_.cut_top(line_ * 1.4F);
        const Rect counts = rest_.cut_top(line_ * 1.1F);
        const int colors = count_of(drop_colors);
        for (int index = 0; index < colors; ++index) {
            const char color = drop_colors[index];
            const Rect slot = tiles.column(index, colors, space::s);
            const float side = std::min(slot.w, slot.h - space::xs);
            draw_paint_tile(canvas_, slot.at_most(side, side), color);
            const Rect under = counts.column(index, colors, space::s);
            if (const int count = count_drop_tiles(state_.board(), color); count == 0) {
                draw_tick(canvas_, under.center(), under.h * 0.6F, theme_.good);
            } else if (state_.is_stranded(color)) {
                draw_text(canvas_, phrase("{}!", count), under, {type::label, theme_.bad});
            } else {
                draw_text(canvas_, std::to_string(count), under, {type::label, theme_.text});
            }
        }
    }

    static Phrase in_tenths(Millis time) {
        return phrase("+{:.1f} s", std::chrono::duration<double>(time).count());
    }

    void list_links() {
        heading("A tile scores");
        row("In a run", std::to_string(drop_tile_points));
        for (int place = 2; place <= links_listed; ++place) {
            row(phrase("In chain {}", place), std::to_string(drop_tile_points * place));
        }
    }

    void list_chain_and_miss() {
        long_row("Longest chain", std::to_string(state_.longest_chain()));
        long_row("A miss costs", phrase("{} s", format_seconds(DropClock::miss_cost)));
    }

    void fill_endless(Millis play_time) {
        const DropTurn* last = state_.last_turn().get();
        const Millis worth = DropClock::worth(plain_run, play_time);
        heading("A run buys");
        figure(in_tenths(worth), worth > Millis{0} ? theme_.text : theme_.bad);
        bar(1 - progress(play_time, DropClock::rewards_end));
        rule();
        long_row("Last swap", last != nullptr ? phrase("+{}", last->cascade.points()) : "–");
        long_row("It bought", last != nullptr ? in_tenths(last->time_gained) : "–");
        if (!is_large()) {
            list_chain_and_miss();
        }
    }

    void fill_level() {
        const bool spent = state_.dead_end() == DropState::DeadEnd::out_of_moves;
        heading("Moves left");
        figure(std::to_string(state_.moves_left()), spent ? theme_.bad : theme_.text);
        rule();
        if (const auto goal = state_.puzzle().task.points) {
            heading("Reach the goal");
            figure(phrase("{}/{}", state_.points(), *goal),
                   state_.points() >= *goal ? theme_.good : theme_.text);
            bar(to_float(state_.progress()));
            row("To go", std::to_string(std::max(*goal - state_.points(), 0)));
        } else {
            heading("Clear them all");
            tally();
            row("Score", std::to_string(state_.points()));
        }
    }

    Canvas& canvas_;
    const Theme& theme_;
    const DropState& state_;
    Rect rest_;
    float line_;
};

} // namespace wonderland
