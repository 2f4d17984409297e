#pragma once

#include "platform/geometry.hpp"

#include <span>
#include <vector>

/// A `GameView::pointer_path` is one drag through its points, or one click if it has only one. A
/// path of several clicks has each place twice: for the press, and for the release.

namespace wonderland {

[[nodiscard]] inline std::vector<Point> clicks_on(std::span<const Point> places) {
    std::vector<Point> path;
    for (const Point place : places) {
        path.insert(path.end(), 2, place);
    }
    return path;
}

[[nodiscard]] inline bool is_drag(std::span<const Point> path) {
    return path.size() > 1 && path[0] != path[1];
}

/// Of a path that is no drag.
[[nodiscard]] inline std::vector<Point> clicked_places(std::span<const Point> path) {
    std::vector<Point> places;
    for (std::size_t index = 0; index < path.size(); index += 2) {
        places.push_back(path[index]);
    }
    return places;
}

} // namespace wonderland
