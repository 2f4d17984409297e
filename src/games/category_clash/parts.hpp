#pragma once

#include "engine/games/category_clash/state.hpp"
#include "ui/render/canvas.hpp"

#include <string>

/// What the screens of Category Clash have in common.

namespace wonderland {

/// The top of a screen: a title over a smaller line, and perhaps the round's letter beside them.
struct ClashHeading {
    std::string title;
    std::string subtitle;
    std::string letter;
    Rect box;

    /// Takes its room off the top.
    void cut_from(Rect& inside, const Viewport& viewport);
    /// The letter hops as `wave` goes from 0 to 1.
    void draw(Canvas& canvas, float wave = 0) const;
};

/// Takes the row for the buttons off the bottom.
[[nodiscard]] Rect cut_clash_footer(Rect& inside, const Viewport& viewport);
/// Takes the room of one button off the right of that row.
[[nodiscard]] Rect cut_clash_button(Rect& footer, const Viewport& viewport);

/// One of `count` rows in the middle of the area, which are no taller than `tallest`.
[[nodiscard]] Rect clash_row(Rect area, int index, int count, float tallest);

/// The ground of a player's row.
void draw_clash_row(Canvas& canvas, Rect box);

/// How a player appears.
struct ClashPlayer {
    int seat = 0;
    std::string name;
    std::string initial; ///< The number of the seat, for a player who typed no name.

    [[nodiscard]] static ClashPlayer of(const ClashState& state, int seat);

    [[nodiscard]] Color color(const Theme& theme) const;
    /// A disc in the player's color that bears the initial, as large as fits.
    void draw_badge(Canvas& canvas, Rect box) const;
    /// The badge, with the name to its right.
    void draw(Canvas& canvas, Rect box) const;
};

} // namespace wonderland
