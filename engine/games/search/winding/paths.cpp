#include "engine/games/search/winding/paths.hpp"

#include "engine/grid/line.hpp"

#include <algorithm>
#include <numeric>

namespace wonderland {
namespace {

std::vector<Cell> cells_of(const Mask& mask) {
    return filter_to_vector(mask.cells(), [&](Cell cell) { return mask[cell]; });
}

/// One path through every cell, by the backbite method: an end steps to any neighbor, and if that
/// is on the path already, the loop that this closes is opened at its other side.
std::optional<WindingPath> path_through_all(const Mask& mask, Random& random) {
    const auto cells = cells_of(mask);
    const int most_moves = std::min(400 * count_of(cells), 400'000);
    WindingPath path{random.pick(cells)};
    for (int move = 0; move < most_moves && path.size() < cells.size(); ++move) {
        if (random.chance(50)) {
            std::ranges::reverse(path);
        }
        const Cell next = step(path.back(), random.pick(side_directions));
        if (!mask.contains(next) || !mask[next]) {
            continue;
        }
        if (const auto met = std::ranges::find(path, next); met != path.end()) {
            std::reverse(met + 1, path.end());
        } else {
            path.push_back(next);
        }
    }
    return path.size() == cells.size() ? std::optional(path) : std::nullopt;
}

} // namespace

std::optional<WindingPath> wander(Mask& free, int length, Random& random) {
    constexpr int most_tries = 60;
    const auto starts = cells_of(free);
    for (int tried = 0; tried < most_tries && length > 0 && !starts.empty(); ++tried) {
        WindingPath path;
        for (std::vector ways{random.pick(starts)}; !ways.empty() && count_of(path) < length;) {
            path.push_back(random.pick(ways));
            free[path.back()] = false;
            ways.clear();
            for (const Direction way : side_directions) {
                if (const Cell next = step(path.back(), way); free.contains(next) && free[next]) {
                    ways.push_back(next);
                }
            }
        }
        const auto chord = line_between(path.front(), path.back());
        if (count_of(path) == length && (length < 3 || !chord || chord->length < length)) {
            return path;
        }
        for (const Cell cell : path) {
            free[cell] = true;
        }
    }
    return std::nullopt;
}

std::optional<std::vector<WindingPath>>
tile_with_paths(const Mask& mask, std::span<const int> lengths, Random& random) {
    const auto whole = path_through_all(mask, random);
    if (!whole) {
        return std::nullopt;
    }
    std::vector<int> order(lengths.size());
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(order);
    std::vector<WindingPath> paths(lengths.size());
    auto next = whole->begin();
    for (const int index : order) {
        paths[index].assign(next, next + lengths[index]);
        next += lengths[index];
        if (random.chance(50)) {
            std::ranges::reverse(paths[index]);
        }
    }
    return paths;
}

} // namespace wonderland
