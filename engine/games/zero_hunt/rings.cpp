#include "engine/games/zero_hunt/rings.hpp"

#include "engine/base/range.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>

namespace wonderland {
namespace {

/// With fewer lanes than this, rings are no further apart.
constexpr int fewest_lanes = 3;

bool share_a_side(SubRect a, SubRect b) {
    const bool overlap = a.first.row <= b.last.row && b.first.row <= a.last.row &&
                         a.first.col <= b.last.col && b.first.col <= a.last.col;
    return overlap && (a.first.row == b.first.row || a.last.row == b.last.row ||
                       a.first.col == b.first.col || a.last.col == b.last.col);
}

/// From the largest down, each takes the outermost lane that is free and within its enclosers'.
std::vector<int> lanes_of(std::span<const SubRect> rects) {
    std::vector<int> order(rects.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{},
                             [&](int index) { return rects[index].size().area(); });
    std::vector<int> lanes(rects.size());
    for (int placed = 0; placed < count_of(order); ++placed) {
        const SubRect rect = rects[order[placed]];
        int& lane = lanes[order[placed]];
        std::vector<int> taken;
        for (const int other : std::span(order).first(placed)) {
            if (share_a_side(rect, rects[other])) {
                taken.push_back(lanes[other]);
                if (rects[other].contains(rect.first) && rects[other].contains(rect.last)) {
                    lane = std::max(lane, lanes[other]);
                }
            }
        }
        while (std::ranges::find(taken, lane) != taken.end()) {
            ++lane;
        }
    }
    return lanes;
}

Cell cell_at_corner(SubRect rect, Cell corner) {
    return {corner.row == 0 ? rect.first.row : rect.last.row,
            corner.col == 0 ? rect.first.col : rect.last.col};
}

/// A corner that bears no number yet, and of those the one that the fewest rings turn at.
Cell clearest_corner(SubRect rect, std::span<const SubRect> all, std::span<const ZeroRing> placed) {
    constexpr std::array<Cell, 4> corners{{{0, 0}, {0, 1}, {1, 0}, {1, 1}}};
    return std::ranges::min(corners, {}, [&](Cell corner) {
        const auto turns_here = [&](SubRect other) {
            return cell_at_corner(other, corner) == cell_at_corner(rect, corner);
        };
        const auto is_numbered_here = [&](const ZeroRing& ring) {
            return ring.corner == corner && turns_here(ring.rect);
        };
        return std::pair(std::ranges::count_if(placed, is_numbered_here),
                         std::ranges::count_if(all, turns_here));
    });
}

} // namespace

std::vector<ZeroRing> zero_rings_around(std::span<const SubRect> rects) {
    const std::vector<int> lanes = lanes_of(rects);
    int innermost = fewest_lanes - 1;
    for (const int lane : lanes) {
        innermost = std::max(innermost, lane);
    }
    std::vector<ZeroRing> rings;
    rings.reserve(rects.size());
    for (int index = 0; index < count_of(rects); ++index) {
        rings.push_back({rects[index], static_cast<double>(lanes[index]) / innermost,
                         clearest_corner(rects[index], rects, rings)});
    }
    return rings;
}

} // namespace wonderland
