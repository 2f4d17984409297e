#pragma once

#include "engine/grid/direction.hpp"
#include "ui/render/canvas.hpp"

/// Small signs, each drawn to fill a square of side `size` around a point.

namespace wonderland {

void draw_tick(Canvas& canvas, Point center, float size, Color color);
void draw_cross(Canvas& canvas, Point center, float size, Color color);
void draw_arrow(Canvas& canvas, Point center, float size, Direction direction, Color color);
void draw_heart(Canvas& canvas, Point center, float size, Color color);
void draw_star(Canvas& canvas, Point center, float size, Color color);

/// It bears its place, 1, 2 or 3, so that color is not all that tells. `none` is an empty socket.
void draw_medal(Canvas& canvas, Point center, float size, Medal medal, float zoom = 1);

/// Confetti flying out from a point, as it is when `t`, from 0 to 1, of its flight has passed.
void draw_burst(Canvas& canvas, Point center, float reach, float t, int pieces);

} // namespace wonderland
