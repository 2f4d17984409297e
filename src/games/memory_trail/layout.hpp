#pragma once

#include "engine/games/memory_trail/state.hpp"
#include "ui/render/viewport.hpp"

#include <array>

namespace wonderland {

/// Whether a trail can bring a question whose answer is typed. It gives no surprise away.
[[nodiscard]] bool may_need_keypad(const TrailState& state);

/// How Memory Trail shares its part of the screen. Time alone ends the showing, so there are
/// places both for that and for what follows it. Any that is not in use is empty.
struct TrailLayout {
    /// The stones' paper, and the panel under it.
    struct Split {
        Rect stones;
        Rect panel;
    };

    [[nodiscard]] static TrailLayout of(const Viewport& viewport, Rect area,
                                        const TrailState& state, int letter_rows);

    Rect status;

    // While the stones show.
    Split watching;
    Rect briefing;
    Rect ready;

    // While a question is asked, or the working shows.
    Split desk;
    Rect chips;
    Rect prompt;
    Rect advice;
    Rect field;
    Rect keypad;
    Rect letters;
    std::array<Rect, 2> yes_and_no;
    Rect review;
    Rect go_on;
};

} // namespace wonderland
