#pragma once

#include "engine/base/text.hpp"
#include "games/category_clash/screen.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/outfit.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace wonderland {

/// One category, with a row for each player. The menu has the rows, then Next, then any Back.
/// While an answer is put to the table, the two buttons strike it out and allow it.
class ClashReveal final : public ClashScreen {
public:
    ClashReveal(const ClashState& state, Audience audience)
        : ClashScreen(state, audience), category_(state.shown()), next_(state.players()) {
        letter_ = state.round().letter;
        title_ = state.round().categories[category_];
        subtitle_ =
            fmt::format("Category {} of {}, round {} of {}", category_ + 1,
                        state.puzzle().per_round, state.round_index() + 1, state.puzzle().rounds);
        menu_.set_focus(next_);
    }

    void arrange(const Viewport& viewport, Rect inside) override {
        Rect footer = cut_heading_and_footer(inside, viewport);
        std::vector<Rect> boxes;
        boxes.reserve(players_.size() + 2);
        Rect captions = inside.cut_top(viewport.line(type::body), space::xs);
        for (int seat = 0; seat < next_; ++seat) {
            boxes.push_back(row_in(inside, seat, next_, tallest_answer));
        }
        captions.y = boxes.front().y - captions.h - space::xs;
        total_caption_ = captions.cut_right(viewport.roomy(2 * total_width));
        advice_ = captions;
        boxes.push_back(cut_button(footer, viewport));
        const auto doubted = state_.doubted_seat();
        if (doubted) {
            boxes.push_back(cut_button(footer, viewport));
        } else if (category_ > 0) {
            boxes.push_back(footer.cut_left(boxes.back().w));
        }
        if (std::exchange(doubted_, doubted) != doubted) {
            menu_.set_focus(next_);
        }
        question_ = doubted && !viewport.has_large_text() && !viewport.is_upright()
                        ? fmt::format("“{}” is not on my list. Does it count?",
                                      trim(state_.answer(*doubted, category_).text))
                        : "Not on my list. Does it count?";
        menu_.arrange(std::move(boxes));
    }

    std::optional<Move> handle(const Input& input, Millis /*play_time*/) override {
        if (doubted_) {
            return decide(input, *doubted_);
        }
        // The arrows only turn pages, so they can't end a match.
        if (input.is(Action::right) || input.is(Action::page_down)) {
            return is_last() ? focus_next() : std::optional(ClashMove{Verb::next}.text());
        }
        if (input.is(Action::left) || input.is(Action::page_up)) {
            return category_ > 0 ? std::optional(ClashMove{Verb::back}.text()) : std::nullopt;
        }
        if (input.repeats(Action::down) && menu_.focus() == next_ - 1) {
            return focus_next();
        }
        const auto chosen = menu_.handle(input);
        if (!chosen) {
            return std::nullopt;
        }
        return *chosen < next_ ? ClashMove{Verb::strike, *chosen}.text()
                               : ClashMove{*chosen == next_ ? Verb::next : Verb::back}.text();
    }

    void draw(Canvas& canvas, Moment moment) const override {
        const Theme& theme = canvas.theme();
        const int focus = is_spectator() ? -1 : menu_.focus();
        draw_heading(canvas);
        if (doubted_) {
            draw_text(canvas, question_, advice_, {type::body, theme.text, Align::left});
        } else {
            draw_text(canvas,
                      canvas.viewport().has_large_text() || canvas.viewport().is_upright()
                          ? "Choose a misfit to strike it out."
                          : "Doesn't fit? Choose an answer to strike it out.",
                      advice_, {type::caption, theme.muted, Align::left});
        }
        draw_text(canvas, "Total", total_caption_.inset(space::s, 0),
                  {type::caption, theme.muted, Align::right});
        for (int seat = 0; seat < next_; ++seat) {
            draw_row(canvas, seat,
                     canvas.motion(moment.now - began - stagger * seat, duration::quick));
            if (seat == focus) {
                draw_focus_ring(canvas, menu_.box(seat).inset(space::hair), radius::control);
            }
        }
        draw_button(canvas, menu_.box(next_), next_label(), Emphasis::primary, focus == next_);
        if (menu_.count() > next_ + 1) {
            draw_button(canvas, menu_.box(next_ + 1), other_label(), Emphasis::plain,
                        focus > next_);
        }
    }

    [[nodiscard]] std::string coaching() const override {
        if (doubted_) {
            return "My lists don't have every word, so the table decides. If it is real and it "
                   "fits, it counts!";
        }
        if (first_with(ClashVerdict::struck)) {
            return "A struck answer scores nothing. Changed your minds? Choose it again.";
        }
        if (first_with(ClashVerdict::clash)) {
            return "A clash! The same answer twice scores for nobody, whatever the capitals or "
                   "spaces.";
        }
        return "An answer that nobody else gave scores 1. You are the judges: if one doesn't fit, "
               "choose it to strike it out.";
    }
    [[nodiscard]] std::optional<std::pair<Point, Point>> demo() const override {
        const auto seat =
            category_ == 0 && !doubted_ ? first_with(ClashVerdict::point) : std::nullopt;
        return seat ? std::optional(std::pair{menu_.box(next_).center(), menu_.box(*seat).center()})
                    : std::nullopt;
    }
    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        const int focus = menu_.focus();
        if (focus >= next_) {
            return {{Action::confirm, std::string(focus == next_ ? next_label() : other_label())},
                    doubted_ && focus == next_ ? KeyHint{Action::left, "It counts"}
                                               : KeyHint{Action::up, "Pick an answer"}};
        }
        return {
            {Action::confirm, state_.answer(focus, category_).struck ? "Restore" : "Strike out"},
            {Action::right, "Go on"}};
    }

private:
    static constexpr float tallest_answer = 140;
    static constexpr float player_share = 0.25F;
    static constexpr float verdict_share = 0.28F;
    /// With large text, a row as tall as this gives the answer a line of its own.
    static constexpr float answer_stacking_height = 100;
    static constexpr float stacked_top_share = 0.45F;
    static constexpr float stacked_player_share = 0.46F;
    static constexpr float total_width = 44;
    static constexpr float verdict_mark_size = 24;
    static constexpr Millis stagger{90};

    /// In the order of `ClashVerdict`.
    static constexpr std::array<std::string_view, 6> verdict_words{
        "No answer", "Struck out", "Wrong letter", "Clash!", "Not listed", "+1 point"};

    struct RowLayout {
        Rect player;
        Rect card;
        Rect verdict;
        Rect total;
    };

    static RowLayout layout_of(const Viewport& viewport, Rect row) {
        RowLayout layout;
        if (viewport.is_upright() ||
            (viewport.has_large_text() && row.h >= answer_stacking_height)) {
            layout.card =
                row.inset(space::s, std::min(space::s, row.h * space::s / answer_stacking_height));
            layout.verdict = layout.card.cut_top(layout.card.h * stacked_top_share, space::xs);
            layout.total = layout.verdict.cut_right(viewport.roomy(total_width));
            layout.player =
                layout.verdict.cut_left(layout.verdict.w * stacked_player_share, space::s);
        } else {
            layout.card = row.inset(space::s, std::min(space::m, row.h / 8));
            layout.player = layout.card.cut_left(layout.card.w * player_share, space::s);
            layout.total = layout.card.cut_right(total_width, space::xs);
            layout.verdict =
                layout.card.cut_right(layout.card.w * verdict_share + verdict_mark_size, space::s);
        }
        return layout;
    }

    static void draw_verdict(Canvas& canvas, Rect box, ClashVerdict verdict, float zoom) {
        const Theme& theme = canvas.theme();
        const Point mark = box.cut_left(verdict_mark_size, space::s).center();
        const float size = verdict_mark_size * zoom;
        Color color = theme.bad;
        if (verdict == ClashVerdict::point) {
            color = theme.good;
            draw_tick(canvas, mark, size, color);
        } else if (verdict == ClashVerdict::clash || verdict == ClashVerdict::unlisted) {
            color = theme.brand;
            draw_symbol(canvas, verdict == ClashVerdict::clash ? "=" : "?",
                        Rect::around(mark, 2 * verdict_mark_size, 2 * verdict_mark_size), color,
                        zoom);
        } else if (verdict == ClashVerdict::blank) {
            color = theme.muted;
            canvas.ring(mark, size / 3, stroke::thin, color);
        } else {
            draw_cross(canvas, mark, size, color);
        }
        draw_text(canvas, verdict_words[static_cast<std::size_t>(verdict)], box,
                  {type::body, color, Align::left});
    }

    [[nodiscard]] bool is_last() const { return category_ + 1 == state_.puzzle().per_round; }

    [[nodiscard]] std::string_view next_label() const {
        if (doubted_) {
            return "No point";
        }
        if (!is_last()) {
            return "Next category";
        }
        return state_.is_last_round() ? "See who won" : "See the scores";
    }

    [[nodiscard]] std::string_view other_label() const { return doubted_ ? "It counts" : "Back"; }

    std::optional<Move> decide(const Input& input, int seat) {
        const auto chosen = menu_.handle(input);
        if (!chosen) {
            return std::nullopt;
        }
        return ClashMove{*chosen > next_ ? Verb::allow : Verb::strike,
                         *chosen < next_ ? *chosen : seat}
            .text();
    }

    std::optional<Move> focus_next() {
        menu_.set_focus(next_);
        return std::nullopt;
    }

    [[nodiscard]] std::optional<int> first_with(ClashVerdict verdict) const {
        for (int seat = 0; seat < next_; ++seat) {
            if (state_.verdict(seat, category_) == verdict) {
                return seat;
            }
        }
        return std::nullopt;
    }

    /// The answer's card turns face up as `turn` goes from 0 to 1.
    void draw_row(Canvas& canvas, int seat, float turn) const {
        const Theme& theme = canvas.theme();
        const ClashVerdict verdict = state_.verdict(seat, category_);
        const RowLayout layout = layout_of(canvas.viewport(), menu_.box(seat));
        const Rect card = layout.card;
        draw_edged_box(canvas, menu_.box(seat), radius::control, theme.raised);
        if (doubted_ == seat) {
            canvas.outline(menu_.box(seat), radius::control, stroke::bold, theme.brand);
        }
        players_[seat].draw(canvas, layout.player);
        draw_text(canvas, std::to_string(state_.total(seat)), layout.total,
                  {type::heading, theme.text});
        draw_verdict(canvas, layout.verdict, verdict, overshoot(turn));
        if (verdict == ClashVerdict::blank) {
            canvas.box(card, radius::key, theme.sunken);
            return;
        }
        canvas.box(card.at_most(card.w, card.h * ease_out(turn)), radius::key,
                   paper_color(theme, canvas.viewport().outfit.skin));
        if (turn < 1) {
            return;
        }
        const std::string_view text = trim(state_.answer(seat, category_).text);
        const Rect line = card.inset(space::s, space::hair);
        draw_paragraph(canvas, text, line, {type::heading, theme.ink});
        if (verdict == ClashVerdict::struck) {
            canvas.capsule(line.at(0, 0.6F), line.at(1, 0.4F), stroke::thin, theme.ink);
        }
    }

    int category_;
    int next_; ///< The menu's index of the main button, which is the number of players.
    std::optional<int> doubted_; ///< Whose answer is being put to the table.
    std::string question_;
    Menu menu_;
    Rect advice_;
    Rect total_caption_;
};

} // namespace wonderland
