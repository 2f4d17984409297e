#pragma once

#include "engine/games/rush/state.hpp"
#include "games/game_view.hpp"

#include <optional>
#include <string>

namespace wonderland {

/// The strip over a board of Rush: which board it is and what is special about it, the combo, and
/// what the last move earned or cost. None of it ever covers a cell.
class RushMarquee {
public:
    explicit RushMarquee(const RushState& state) : state_(state) {}

    /// Takes its room off the top of `area`.
    void arrange(const Viewport& viewport, Rect& area);
    /// Words the state's present board.
    void announce();
    /// The state's payout is new.
    void pop(Instant now) { popped_at_ = now; }

    void draw(Canvas& canvas, Moment moment) const;

private:
    void arrange_in_columns(Rect inside);
    void arrange_in_rows(Rect inside);
    void draw_news(Canvas& canvas, Millis play_time) const;
    void draw_combo(Canvas& canvas, Millis play_time, float zoom) const;
    void draw_payout(Canvas& canvas, float zoom) const;

    const RushState& state_;
    std::string number_;
    std::string coming_;
    std::string headline_;
    std::string advice_;
    std::optional<Instant> popped_at_;

    Rect panel_;
    Rect number_box_;
    Rect coming_box_;
    Rect news_;
    Rect headline_box_;
    Rect advice_box_;
    Rect combo_;
    Rect payout_;
};

/// What the host says of whatever is new on the board. Empty if nothing is.
[[nodiscard]] std::string rush_lesson(const RushRound& round);

} // namespace wonderland
