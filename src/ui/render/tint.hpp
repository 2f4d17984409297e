#pragma once

#include "ui/render/theme.hpp"

namespace wonderland {

/// An attraction's own colors.
struct Tint {
    Color color;              ///< A light one, for titles and lamps, and for a sky by day.
    std::array<Color, 3> sky; ///< By night, from the top down.
};

/// The theme with its sky, panels and brand in those colors. Each is made as light or as dark as
/// text needs it to be, so any tint is legible. A plain theme stays as it is.
[[nodiscard]] Theme tinted(const Theme& theme, const Tint& tint);

/// Whether it does without scenery and confetti, as high contrast does.
[[nodiscard]] inline bool is_plain(const Theme& theme) {
    return theme.sky_top == theme.sky_bottom;
}

/// Whether it has dark text on light grounds.
[[nodiscard]] inline bool is_daylight(const Theme& theme) {
    return theme.text == theme.ink;
}

} // namespace wonderland
