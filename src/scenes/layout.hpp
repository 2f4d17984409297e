#pragma once

#include "ui/render/theme.hpp"
#include "ui/render/viewport.hpp"

#include <algorithm>

/// Cuts that screens share, which differ when the window is upright.

namespace wonderland {

/// The host's place: at the right of the area and at most this size, or upright, a strip below it.
[[nodiscard]] inline Rect cut_host(const Viewport& viewport, Rect& area, Point size, float gap) {
    constexpr float strip_height = 84;
    if (viewport.is_upright()) {
        return area.cut_bottom(viewport.roomy(strip_height), space::s);
    }
    return area.cut_right(size.x, gap).cut_bottom(std::min(viewport.roomy(size.y), area.h));
}

/// The middle of the stage, for a screen that is one panel. Upright, what stood side by side needs
/// more height.
[[nodiscard]] inline Rect centered_area(const Viewport& viewport, Point size) {
    constexpr float upright_growth = 1.35F;
    return viewport.stage().at_most(viewport.roomy(size.x),
                                    viewport.roomy(size.y) *
                                        (viewport.is_upright() ? upright_growth : 1));
}

/// How many rows of at least this height the area holds, and at least one.
[[nodiscard]] inline int rows_that_fit(Rect area, float height, float gap) {
    return std::max(static_cast<int>((area.h + gap) / (height + gap)), 1);
}

} // namespace wonderland
