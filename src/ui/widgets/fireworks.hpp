#pragma once

#include "ui/render/canvas.hpp"

namespace wonderland {

/// Nothing that flashes begins sooner than this after the last, which is under three times a
/// second.
inline constexpr Millis least_flash_gap{340};

/// Whether confetti and fireworks are drawn: not with reduced motion, nor in a plain theme.
[[nodiscard]] bool is_festive(const Canvas& canvas);

/// Rays flying out from a point, as they are when `t`, from 0 to 1, of their flight has passed.
void draw_firework(Canvas& canvas, Point center, float reach, float t, Color color);

struct Fireworks {
    int volleys = 1;
    int shells = 2; ///< In each volley.
    float reach = 0;
};

/// Volleys along the two sides of an area, which leave its middle clear.
void draw_fireworks(Canvas& canvas, Rect area, Fireworks show, Millis age);

} // namespace wonderland
