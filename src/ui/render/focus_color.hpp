#pragma once

#include "ui/render/theme.hpp"

namespace wonderland {

/// Of the ring around whatever has the focus, which must differ from the edges around the rest.
[[nodiscard]] inline Color focus_color(const Theme& theme) {
    return theme.edge == theme.text ? theme.accent(Accent::teal) : theme.text;
}

} // namespace wonderland
