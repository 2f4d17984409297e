#pragma once

#include "games/fifteen/board_view.hpp"
#include "games/fifteen/coaching.hpp"

#include <chrono>
#include <utility>

namespace wonderland {

/// "Win in N" puzzles: the board with its misses crossed out, and how far the level has come.
class FifteenProblemView final : public FifteenBoardView {
public:
    FifteenProblemView(const FifteenProblemState& play, Audience audience)
        : FifteenBoardView(play, audience), play_(play), shown_(play.index()) {}

    void arrange(const Viewport& viewport, Rect area) override {
        if (std::exchange(shown_, play_.index()) != play_.index()) {
            reset_cursor();
        }
        picture_.arrange(viewport, area,
                         play_.is_over() ? "Fifteen!"
                                         : fmt::format("Win in {}", play_.moves_left()),
                         detail(viewport.has_large_text() || viewport.is_upright()));
    }

    void draw(Canvas& canvas, Moment moment) const override {
        FifteenBoardView::draw(canvas, moment);
        const Theme& theme = canvas.theme();
        for (const Cell cell : play_.misses()) {
            const Rect box = picture_.frame().box_of(cell);
            draw_cross(canvas, box.at(1 - cross_size, cross_size), box.w * cross_size,
                       theme.accent(Accent::pink));
        }
        Rect footer = picture_.footer();
        const Rect bar = footer.cut_top(extent::bar, space::xs);
        for (int index = 0; index < play_.count(); ++index) {
            canvas.box(bar.column(index, play_.count(), space::xs), bar.h / 2,
                       index < play_.solved()
                           ? theme.chalk
                           : FifteenPicture::gray(theme, FifteenPicture::dark_gray));
        }
        draw_text(canvas, phrase("Grid {} of {}", play_.index() + 1, play_.count()),
                  footer.column(0, 2, space::s), {type::body, theme.chalk, Align::left});
        if (play_.awaits_move()) {
            const auto cost = std::chrono::ceil<std::chrono::seconds>(play_.miss_cost());
            draw_text(canvas, phrase("A miss costs {} s", cost.count()),
                      footer.column(1, 2, space::s), {type::body, theme.chalk, Align::right});
        }
    }

    [[nodiscard]] std::string coaching() const override {
        if (std::string words = FifteenBoardView::coaching(); !words.empty()) {
            return words;
        }
        if (!play_.misses().empty()) {
            return explain_fifteen_miss(play_);
        }
        return is_learner() ? fifteen_lesson(play_) : "";
    }

private:
    static constexpr float cross_size = 0.22F; ///< In cells.

    [[nodiscard]] std::string detail(bool is_brief) const {
        if (!play_.awaits_move()) {
            return play_.is_over() ? winning_sum() : "Right! They reply…";
        }
        const int number = play_.position().next_number();
        const int last = number + 2 * (play_.moves_left() - 1);
        if (last == number) {
            return fmt::format("Make 15 with the {}", number);
        }
        return is_brief ? fmt::format("Place the {}, win with the {}", number, last)
                        : fmt::format("Place the {} so that your {} makes 15, whatever they do",
                                      number, last);
    }

    const FifteenProblemState& play_;
    int shown_; ///< The puzzle that the cursor was last placed for.
};

} // namespace wonderland
