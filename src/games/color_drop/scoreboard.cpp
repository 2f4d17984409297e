#include "games/color_drop/scoreboard.hpp"

#include "ui/board/paint_tile.hpp"
#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"

#include <algorithm>

namespace wonderland {
namespace {

constexpr float line_height = 30;
/// The tallest layout, in lines.
constexpr float lines = 13;
constexpr int links_listed = 3;
constexpr float way_out_share = 0.38F;

/// Fills the panel from the top down, a line or two at a time.
class Scoreboard {
public:
    Scoreboard(Canvas& canvas, Rect box)
        : canvas_(canvas), theme_(canvas.theme()), rest_(box.inset(space::m)),
          line_(rest_.h / lines) {}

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
    void sign(std::string_view words, bool offers_undo) {
        canvas_.box(rest_.inset(-space::xs, 0), radius::control, theme_.bad);
        const Color color = theme_.on(theme_.bad);
        Rect inside = rest_.inset(space::xs, space::s);
        if (offers_undo) {
            draw_paragraph(canvas_, "Undo takes a move back",
                           inside.cut_bottom(inside.h * way_out_share), {type::caption, color});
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
    void tally(const DropState& state) {
        const Rect tiles = rest_.cut_top(line_ * 1.4F);
        const Rect counts = rest_.cut_top(line_ * 1.1F);
        const int colors = count_of(drop_colors);
        for (int index = 0; index < colors; ++index) {
            const char color = drop_colors[index];
            const Rect slot = tiles.column(index, colors, space::s);
            const float side = std::min(slot.w, slot.h - space::xs);
            draw_paint_tile(canvas_, slot.at_most(side, side), color);
            const Rect under = counts.column(index, colors, space::s);
            if (const int count = count_drop_tiles(state.board(), color); count == 0) {
                draw_tick(canvas_, under.center(), under.h * 0.6F, theme_.good);
            } else if (state.is_stranded(color)) {
                draw_text(canvas_, phrase("{}!", count), under, {type::label, theme_.bad});
            } else {
                draw_text(canvas_, std::to_string(count), under, {type::label, theme_.text});
            }
        }
    }

private:
    Canvas& canvas_;
    const Theme& theme_;
    Rect rest_;
    float line_;
};

Phrase in_tenths(Millis time) {
    return phrase("+{:.1f} s", std::chrono::duration<double>(time).count());
}

void list_links(Scoreboard& board) {
    board.heading("A tile scores");
    board.row("In a run", std::to_string(drop_tile_points));
    for (int place = 2; place <= links_listed; ++place) {
        board.row(phrase("In chain {}", place), std::to_string(drop_tile_points * place));
    }
}

void list_chain_and_miss(Scoreboard& board, const DropState& state) {
    board.long_row("Longest chain", std::to_string(state.longest_chain()));
    board.long_row("A miss costs", phrase("{} s", format_seconds(DropClock::miss_cost)));
}

void fill_endless(Scoreboard& board, const Theme& theme, const DropState& state, Millis play_time) {
    constexpr int plain_run = shortest_vertical_run * drop_tile_points;
    const DropTurn* last = state.last_turn().get();
    const Millis worth = DropClock::worth(plain_run, play_time);
    board.heading("A run buys");
    board.figure(in_tenths(worth), worth > Millis{0} ? theme.text : theme.bad);
    board.bar(1 - progress(play_time, DropClock::dry_at));
    board.rule();
    board.long_row("Last swap", last != nullptr ? phrase("+{}", last->cascade.points()) : "–");
    board.long_row("It bought", last != nullptr ? in_tenths(last->time_gained) : "–");
    if (!board.is_large()) {
        list_chain_and_miss(board, state);
    }
}

void fill_level(Scoreboard& board, const Theme& theme, const DropState& state) {
    const bool spent = state.snag() == DropState::Snag::out_of_moves;
    board.heading("Moves left");
    board.figure(std::to_string(state.moves_left()), spent ? theme.bad : theme.text);
    board.rule();
    if (const auto goal = state.puzzle().task.points) {
        board.heading("Reach the goal");
        board.figure(phrase("{}/{}", state.points(), *goal),
                     state.points() >= *goal ? theme.good : theme.text);
        board.bar(to_float(state.progress()));
        board.row("To go", std::to_string(std::max(*goal - state.points(), 0)));
    } else {
        board.heading("Clear them all");
        board.tally(state);
        board.row("Score", std::to_string(state.points()));
    }
}

} // namespace

float drop_scoreboard_height(const Viewport& viewport) {
    return viewport.roomy(line_height) * lines + 2 * space::m;
}

void draw_drop_scoreboard(Canvas& canvas, Rect box, const DropState& state, Millis play_time,
                          std::string_view sign) {
    draw_panel(canvas, box);
    Scoreboard board(canvas, box);
    if (state.puzzle().is_endless()) {
        fill_endless(board, canvas.theme(), state, play_time);
    } else {
        fill_level(board, canvas.theme(), state);
    }
    board.rule();
    if (!sign.empty()) {
        board.sign(sign, state.offers_undo());
    } else if (state.puzzle().is_endless() && board.is_large()) {
        list_chain_and_miss(board, state);
    } else {
        list_links(board);
    }
}

} // namespace wonderland
