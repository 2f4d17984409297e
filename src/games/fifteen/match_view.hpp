#pragma once

#include "engine/games/fifteen/tally.hpp"
#include "games/fifteen/board_view.hpp"
#include "games/fifteen/coaching.hpp"

#include <chrono>

namespace wonderland {

/// A match: the board, the countdown, and the tally of matches so far.
class FifteenMatchView final : public FifteenBoardView {
public:
    FifteenMatchView(const FifteenState& match, Audience audience)
        : FifteenBoardView(match, audience), match_(match) {}

    void arrange(const Viewport& viewport, Rect area) override {
        const std::string turn = fmt::format("{}'s turn", name_of(match_.position().mover()));
        picture_.arrange(viewport, area, match_.is_over() ? match_.ending() : turn, detail());
        tally_words_ =
            tally_ ? tally_words(*tally_, viewport.has_large_text() || viewport.is_upright()) : "";
    }

    void draw(Canvas& canvas, Moment moment) const override {
        FifteenBoardView::draw(canvas, moment);
        draw_footer(canvas, match_.countdown(moment.play_time));
        if (is_learner() && !has_used_cursor_ && match_.awaits_move() &&
            match_.position().is_empty(demo_cell)) {
            draw_demo(canvas, moment.play_time);
        }
    }

    [[nodiscard]] std::optional<Move> time_to_read() const override {
        return match_.awaits_move() ? std::optional(Move(fifteen_recount_move)) : std::nullopt;
    }

    std::optional<Move> recall(std::string_view notes) override {
        tally_ = FifteenTally::parse(notes);
        return std::nullopt;
    }
    [[nodiscard]] std::optional<std::string> notes() const override {
        return tally_ ? std::optional(tally_->with(match_).text()) : std::nullopt;
    }

    [[nodiscard]] std::string coaching() const override {
        if (match_.is_over()) {
            return fmt::format("{} Choose Continue when you have had a look.", closing_words());
        }
        const std::string words = FifteenBoardView::coaching();
        return words.empty() && is_learner() ? fifteen_lesson(match_) : words;
    }
    [[nodiscard]] bool lingers() const override { return true; }

private:
    static constexpr Cell demo_cell{1, 1};
    static constexpr float seconds_width = 76;
    static constexpr Millis running_out{5000};

    [[nodiscard]] std::string_view closing_words() const {
        if (match_.timed_out()) {
            return "Time's up!";
        }
        return match_.winner() ? "There's the 15!" : "Honors even!";
    }

    [[nodiscard]] std::string detail() const {
        if (match_.timed_out()) {
            return fmt::format("{} ran out of time", name_of(match_.position().mover()));
        }
        if (match_.is_over()) {
            return match_.winner() ? winning_sum() : "No line makes 15";
        }
        return match_.awaits_move() ? fmt::format("Place the {}", match_.position().next_number())
                                    : "The computer is thinking…";
    }

    [[nodiscard]] std::string tally_words(const FifteenTally& tally, bool is_brief) const {
        const auto [won, drawn, lost] = tally.with(match_).results_for(match_);
        const auto& computer = match_.computer();
        if (!computer) {
            return fmt::format("{}Odds {}, drawn {}, Evens {}",
                               is_brief ? "" : "Matches so far: ", won, drawn, lost);
        }
        const std::string counts = fmt::format("{} won, {} drawn, {} lost", won, drawn, lost);
        return is_brief ? counts
                        : fmt::format("Against the {} computer: {}",
                                      name_of(static_cast<Difficulty>(computer->strength)), counts);
    }

    void draw_footer(Canvas& canvas, Millis left) const {
        const Theme& theme = canvas.theme();
        Rect box = picture_.footer();
        const Rect figure = box.cut_left(canvas.viewport().roomy(seconds_width), space::m);
        const bool is_urgent = left <= running_out;
        if (is_urgent) {
            canvas.box(figure, radius::control, theme.chalk);
        }
        draw_text(
            canvas, std::to_string(std::chrono::ceil<std::chrono::seconds>(left).count()), figure,
            {type::heading, is_urgent ? theme.slate : theme.chalk, Align::center, Face::timer});

        Rect bar = box.at_most(box.w, extent::bar);
        if (!tally_words_.empty()) {
            bar = box.cut_top(extent::bar, space::xs);
            draw_text(canvas, tally_words_, box, {type::body, theme.chalk, Align::left});
        }
        canvas.box(bar, bar.h / 2, FifteenPicture::gray(theme, FifteenPicture::dark_gray));
        if (left > Millis{0}) {
            bar.w = std::max(bar.w * progress(left, FifteenState::turn_time), bar.h);
            canvas.box(bar, bar.h / 2, theme.chalk);
        }
    }

    /// A pointer goes to a cell, where the number then appears.
    void draw_demo(Canvas& canvas, Millis play_time) const {
        const BoardFrame& frame = picture_.frame();
        const float reach = demo_reach(canvas, play_time);
        if (reach >= 1) {
            FifteenPicture::draw_token(
                canvas, frame.box_of(demo_cell).scaled(FifteenPicture::token_size),
                match_.position().next_number(), FifteenPicture::Token::ghost);
        }
        draw_pointer(canvas, mix(frame.sheet().at(1, 1), frame.center_of(demo_cell), reach),
                     frame.cell_size());
    }

    const FifteenState& match_;
    std::optional<FifteenTally> tally_; ///< Before this match. Nothing where none is kept.
    std::string tally_words_;
};

} // namespace wonderland
