#pragma once

#include "games/category_clash/screen.hpp"
#include "ui/widgets/menu.hpp"

#include <algorithm>
#include <array>

namespace wonderland {

/// Whatever comes between turns. It shows nothing of the letter, the categories or the answers.
class ClashBetweenTurns final : public ClashScreen {
public:
    ClashBetweenTurns(const ClashState& state, Audience audience)
        : ClashScreen(state, audience), phase_(state.phase()) {
        const std::string writer = state.name(state.writer());
        const bool is_alone = state.roster().people() == 1;
        if (phase_ == Phase::hand_over && is_alone) {
            title_ = fmt::format("Ready, {}?", writer);
            subtitle_ = fmt::format("You get {} seconds. The computer can't see what you type.",
                                    format_seconds(state.puzzle().turn));
            button_ = "Start my turn";
        } else if (phase_ == Phase::hand_over) {
            title_ = fmt::format("Pass the keyboard to {}", writer);
            subtitle_ = fmt::format("Everyone else, look away! {} gets {} seconds.", writer,
                                    format_seconds(state.puzzle().turn));
            button_ = "Start my turn";
        } else if (phase_ == Phase::pens_down) {
            title_ = "Time's up!";
            subtitle_ = fmt::format("Hands off, {}. All that you typed counts.", writer);
        } else {
            title_ = is_alone ? "Pens down!" : "Gather round, everyone!";
            subtitle_ = "All the answers are in. Who thought alike?";
            button_ = "Reveal the answers";
        }
    }

    void arrange(const Viewport& viewport, Rect inside) override {
        awning_ = (viewport.is_upright() ? inside.inset(0, -space::s) : inside.inset(-space::m))
                      .cut_top(awning_height);
        inside.cut_top(awning_height);
        round_box_ = inside.cut_top(viewport.line(type::body), space::s);
        queue_box_ = inside.cut_bottom(queue_badge + viewport.line(type::caption), space::l);
        queue_box_ = queue_box_.at_most(viewport.roomy(queue_pitch) * to_float(players_.size()),
                                        queue_box_.h);
        // Well away from the other screens' main button, so a double click can't start a turn.
        const Rect row = inside.cut_bottom(
            viewport.pressable(viewport.roomy(extent::control + space::s)), space::l);
        menu_.arrange({row.at_most(viewport.roomy(ready_button_width), row.h)});
        if (viewport.is_upright() && phase_ == Phase::hand_over && state_.roster().people() > 1) {
            title_ = fmt::format("Pass it to {}", state_.name(state_.writer()));
        }
        // A large subtitle takes a second line from the title, which the width holds back anyway.
        const bool is_large = viewport.has_large_text() || viewport.is_upright();
        subtitle_box_ = inside.cut_bottom(
            is_large ? 2 * viewport.line(type::caption) : viewport.line(type::label), space::xs);
        title_box_ = inside.cut_bottom(
            viewport.roomy(is_large ? type::title : type::title + space::m), space::s);
        emblem_ = inside.at_most(inside.w, emblem_size);
    }

    std::optional<Move> handle(const Input& input, Millis /*play_time*/) override {
        return !button_.empty() && menu_.handle(input) ? std::optional(ClashMove{}.text())
                                                       : std::nullopt;
    }

    void draw(Canvas& canvas, Moment moment) const override {
        const Theme& theme = canvas.theme();
        draw_awning(canvas, awning_, theme.accent(Accent::violet));
        draw_text(canvas,
                  phrase("Round {} of {}", state_.round_index() + 1, state_.puzzle().rounds),
                  round_box_, {type::body, theme.muted});
        if (phase_ == Phase::hand_over) {
            players_[state_.writer()].draw_badge(canvas, emblem_);
        } else {
            const std::string_view face = phase_ == Phase::gather ? "?" : "!";
            draw_tiles(canvas, emblem_, std::array{face, face, face}, theme.accent(Accent::violet),
                       canvas.motion(moment.now - began, duration::burst));
        }
        draw_text(canvas, title_, title_box_, {type::title, theme.text});
        draw_paragraph(canvas, subtitle_, subtitle_box_, {type::body, theme.muted});
        if (!button_.empty()) {
            draw_button(canvas, menu_.box(0), button_, Emphasis::primary, !is_spectator());
        }
        draw_queue(canvas);
    }

    [[nodiscard]] std::string coaching() const override {
        const bool is_alone = state_.roster().people() == 1;
        if (is_alone && phase_ == Phase::gather) {
            return "Now see what the computer wrote. An answer scores if it is yours alone.";
        }
        if (is_alone && phase_ == Phase::hand_over) {
            return "The computer gets the same letter and categories. Think of answers that it "
                   "won't!";
        }
        if (phase_ == Phase::hand_over) {
            return "You all get the same letter and categories. They stay secret until you start "
                   "your turn, so no peeking!";
        }
        return phase_ == Phase::gather ? "Now everyone may look." : "Even half a word is kept.";
    }
    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        return button_.empty() ? std::vector<KeyHint>{}
                               : std::vector<KeyHint>{{Action::confirm, std::string(button_)}};
    }

private:
    using Phase = ClashState::Phase;

    static constexpr float awning_height = 44;
    static constexpr float emblem_size = 104;
    static constexpr float ready_button_width = 300;
    static constexpr float queue_badge = 40;
    static constexpr float queue_pitch = 130;
    static constexpr float tick_size = 22;

    /// The players in the order of their turns, ticked once they have had one.
    void draw_queue(Canvas& canvas) const {
        const Theme& theme = canvas.theme();
        const int done = state_.turns_taken() + (phase_ == Phase::pens_down ? 1 : 0);
        for (int turn = 0; turn < count_of(players_); ++turn) {
            const ClashPlayer& player = players_[state_.seat_of_turn(turn)];
            Rect place = queue_box_.column(turn, count_of(players_), space::s);
            const Rect badge = place.cut_top(queue_badge, space::xs);
            if (turn < done || phase_ == Phase::gather) {
                canvas.disc(badge.center(), queue_badge / 2, theme.raised);
                draw_tick(canvas, badge.center(), tick_size, theme.good);
            } else {
                player.draw_badge(canvas, badge);
            }
            draw_text(canvas, player.name, place, {type::caption, theme.muted});
        }
    }

    Phase phase_;
    std::string_view button_; ///< Empty if there is none.

    Menu menu_;
    Rect awning_;
    Rect round_box_;
    Rect emblem_;
    Rect title_box_;
    Rect subtitle_box_;
    Rect queue_box_;
};

} // namespace wonderland
