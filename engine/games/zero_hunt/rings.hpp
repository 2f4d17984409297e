#pragma once

#include "engine/rules/zero_rects.hpp"

#include <span>
#include <vector>

namespace wonderland {

/// How to outline a rectangle among others, on screen or on paper, so that each can be followed.
struct ZeroRing {
    SubRect rect;
    /// How far inside its cells it runs, from 0 to 1. Rings whose sides would lie on one another
    /// differ in depth, and a ring runs inside one that encloses it.
    double depth = 0;
    /// Where its number goes, from {0, 0} for the top left to {1, 1} for the bottom right.
    Cell corner;
};

/// A ring for each rectangle, in the same order.
[[nodiscard]] std::vector<ZeroRing> zero_rings_around(std::span<const SubRect> rects);

} // namespace wonderland
