#pragma once

#include "engine/base/random.hpp"
#include "engine/games/search/shape.hpp"
#include "engine/grid/direction.hpp"
#include "engine/search/board.hpp"

#include <tl/expected.hpp>

#include <cstdint>
#include <vector>

/// Lays targets out on a board. Levels may hold only a seed, so the boards that come out of here
/// are a stored format: a change that alters any of them needs a new `generator:` version.

namespace wonderland {

/// The symbols that may fill a board: those listed, or if there are none, any in the range.
struct Filler {
    Range range{0, 9};
    Series listed;

    [[nodiscard]] Symbol draw(Random& random) const {
        return listed.empty() ? random.within(range) : random.pick(listed);
    }
};

struct Plan {
    Mask mask;
    std::vector<Series> targets;
    std::vector<Direction> directions;
    Filler filler;
    /// The percentage of targets that try to cross an earlier one. A crowded board crosses more.
    int overlap = 0;
    /// Near misses to plant for each target, where there is room.
    int decoys = 0;
    /// For the first cells that no target covers.
    Series secret;
    /// It goes in evenly spaced ones instead, and so that no three of it read as a line.
    bool spreads_secret = false;
    /// What the board may spell only inside a target.
    std::vector<Series> forbidden;
};

struct LayoutFailure {
    enum class Cause {
        no_room,     ///< There is no place for `target`.
        repeats,     ///< No filler keeps `target` from appearing twice.
        secret_room, ///< The leftover cells can't hold the secret, or it spells a target.
    };
    Cause cause = Cause::no_room;
    int target = 0;
};

/// Steps of search, which stand in for time so that the result is the same on any machine.
/// A board found with less effort is also the one found with more.
inline constexpr std::int64_t full_effort = 30'000'000;

/// A board on which every target occurs exactly once, or only within the targets it lies inside.
/// Each runs in one of the directions, so 36 gets a place apart from 63 where they call for it.
[[nodiscard]] tl::expected<Board, LayoutFailure> lay_out(const Plan& plan, Random random,
                                                         std::int64_t effort = full_effort);

} // namespace wonderland
