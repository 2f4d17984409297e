#pragma once

#include "ui/render/theme.hpp"
#include "ui/render/viewport.hpp"

namespace wonderland {

/// How the screen is shared wherever a game is on it: played, run or watched.
struct PlayLayout {
    Rect title;
    Rect board;
    Rect side;

    [[nodiscard]] static PlayLayout of(const Viewport& viewport) {
        constexpr float side_width = 290;
        constexpr float side_share = 0.26F;
        Rect stage = viewport.stage();
        const Rect title = stage.cut_top(viewport.roomy(type::heading + space::s), space::s);
        stage.cut_bottom(space::xs);
        const Rect side =
            stage.cut_right(std::min(viewport.roomy(side_width), stage.w * side_share), space::l);
        return {title, stage, side};
    }
};

} // namespace wonderland
