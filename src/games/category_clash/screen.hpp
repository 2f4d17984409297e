#pragma once

#include "engine/games/category_clash/state.hpp"
#include "games/state_view.hpp"

#include <string>
#include <vector>

namespace wonderland {

/// How a player appears.
struct ClashPlayer {
    int seat = 0;
    std::string name;
    std::string initial; ///< The number of the seat, for a player who typed no name.
    bool is_rival = false;

    [[nodiscard]] static ClashPlayer of(const ClashRoster& roster, int seat);

    [[nodiscard]] Color color(const Theme& theme) const;
    /// A disc in the player's color that bears the initial, as large as fits. A rival's is square.
    void draw_badge(Canvas& canvas, Rect box) const;
    /// The badge, with the name to its right.
    void draw(Canvas& canvas, Rect box) const;
};

/// The view of one step of a match. `ClashView` makes a new one for each step, so that no focus and
/// no half-typed text passes from one player to the next. Its `coaching` is for a learner only.
class ClashScreen : public StateView<ClashState> {
public:
    ClashScreen(const ClashState& state, Audience audience);

    /// When its step began, for animation.
    Instant began;

    void react(const Act& /*act*/, const Result<Outcome>& /*outcome*/) override {}
    /// Where the pointer that shows a learner what can be clicked starts and ends.
    [[nodiscard]] virtual std::optional<std::pair<Point, Point>> demo() const {
        return std::nullopt;
    }

protected:
    using Verb = ClashMove::Verb;

    /// Takes the heading off the top and the buttons' row off the bottom, and gives that row.
    Rect cut_heading_and_footer(Rect& inside, const Viewport& viewport);
    /// Takes the room of one button off the right of that row.
    [[nodiscard]] static Rect cut_button(Rect& footer, const Viewport& viewport);
    /// One of `count` rows in the middle of the area, which are no taller than `tallest`.
    [[nodiscard]] static Rect row_in(Rect area, int index, int count, float tallest);
    /// The title over the subtitle, beside any letter, which hops as `wave` goes from 0 to 1.
    void draw_heading(Canvas& canvas, float wave = 0) const;

    std::vector<ClashPlayer> players_; ///< By seat, as they were when the step began.
    std::string title_;
    std::string subtitle_;
    std::string letter_;
    Rect heading_;
};

} // namespace wonderland
