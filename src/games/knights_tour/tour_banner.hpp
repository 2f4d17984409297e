#pragma once

#include "engine/games/knights_tour/walk.hpp"
#include "ui/render/canvas.hpp"

namespace wonderland {

[[nodiscard]] float tour_banner_height(const Viewport& viewport);

/// The strip above the board: how far the tour has come, and what is next or what is wrong.
/// `snag` is the last of those in words, or empty.
void draw_tour_banner(Canvas& canvas, Rect box, const TourWalk& walk, std::string_view snag);

} // namespace wonderland
