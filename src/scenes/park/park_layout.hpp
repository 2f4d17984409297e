#pragma once

#include "ui/render/viewport.hpp"

#include <vector>

namespace wonderland {

/// Where everything at the hub is. The rides stand in two rows, and the gate parts the front one.
/// With large text there are fewer of them to a page.
struct ParkLayout {
    Rect title;
    Rect caption; ///< Empty in an upright window.
    Rect stars;
    Rect player;
    Rect more;               ///< If the rides have pages.
    std::vector<Rect> rides; ///< With their signs, in reading order.
    Rect gate;
    Rect next_step;
    Rect daily;

    [[nodiscard]] static ParkLayout of(const Viewport& viewport, int ride_count);
};

} // namespace wonderland
