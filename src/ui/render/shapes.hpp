#pragma once

#include "ui/render/draw_list.hpp"

/// Shapes as triangles, in pixels. An edge is smoothed by a fringe one pixel wide that fades to
/// nothing. Without a GPU each triangle costs as much as a thousand plain pixels, so there are
/// as few as can be.
namespace wonderland::shapes {

/// Its straight edges lie on whole pixels, to be sharp.
void fill_box(DrawList& list, Rect rect, float radius, Color color, bool has_round_top = true);
void stroke_box(DrawList& list, Rect rect, float radius, float thickness, Color color);

void fill_capsule(DrawList& list, Point from, Point to, float radius, Color color);
void stroke_capsule(DrawList& list, Point from, Point to, float radius, float thickness,
                    Color color);

/// The corners go clockwise, and each must be in sight of their middle.
void fill_polygon(DrawList& list, std::span<const Point> corners, Color color);
void stroke_curve(DrawList& list, std::span<const Point> points, float thickness, Color color);

} // namespace wonderland::shapes
