#pragma once

#include "engine/format/settings.hpp"
#include "ui/render/canvas.hpp"

#include <vector>

namespace wonderland {

/// What a shape of the scenery is painted with. The backdrop says which color each one is.
enum class SceneryPaint { ground, distant, pale, shadow, window, own, glow, accent, halo };
inline constexpr std::array<std::string_view, 9> scenery_paint_names{
    "ground", "distant", "pale", "shadow", "window", "own", "glow", "accent", "halo"};
using SceneryColors = std::array<Color, scenery_paint_names.size()>;

struct SceneryShape {
    enum class Kind { polygon, box, line, ring, curve };

    Kind kind = Kind::polygon;
    SceneryPaint paint = SceneryPaint::ground;
    float size = 0; ///< A box's corner radius, a line's or a ring's radius, or a curve's thickness.
    std::vector<Point> points;
};

/// Flat shapes around an origin, from back to front.
using Scenery = std::vector<SceneryShape>;

/// Reads a block with a shape on each line. assets/backdrops/park.txt has the format.
[[nodiscard]] Scenery read_scenery(Settings& settings, std::string_view key);

void draw_scenery(Canvas& canvas, const Scenery& scenery, Point origin,
                  const SceneryColors& colors);

} // namespace wonderland
