#pragma once

#include "ui/render/canvas.hpp"
#include "ui/widgets/host.hpp"

#include <string_view>

namespace wonderland {

/// How the screen is shared wherever a game is on it: played, run or watched.
struct PlayLayout {
    Rect title;
    Rect board;
    /// Beside the board. In an upright window it is beside the title, and holds only a clock.
    Rect side;
    /// In an upright window, between those two and the board. Otherwise it is empty.
    Rect strip;

    [[nodiscard]] static PlayLayout of(const Viewport& viewport);

    void draw_title(Canvas& canvas, std::string_view words) const;
};

/// The `side` of an upright window: a figure, over a few words on it.
void draw_small_clock(Canvas& canvas, Rect box, std::string_view figure, Color color,
                      std::string_view note);

/// The host and her words in the `strip`. She steps aside when the words need her room.
void draw_host_strip(Canvas& canvas, Rect strip, Mood mood, std::string_view words);

} // namespace wonderland
