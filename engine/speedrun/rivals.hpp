#pragma once

#include "engine/speedrun/replay.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace wonderland {

/// The runs of a category's computer-made rivals, slowest first. Each one's player says that it is
/// a computer. They are made when they are wanted, and never stored.
using RivalRuns = std::vector<std::shared_ptr<const Replay>>;

/// Three, the same everywhere: the games' best moves, at an uneven pace that is a share of par.
/// With random boards they run a seed of their own, so watching one gives away no runner's boards.
///
/// There are none for a category that can't be run on the screen, or is far longer than any that
/// is shipped. It solves every level, so it is work for a job.
[[nodiscard]] RivalRuns make_rivals(const Category& category);

/// The slowest that this time doesn't beat, which with no time is the slowest of all. Null if it
/// beats every one.
[[nodiscard]] std::shared_ptr<const Replay> next_rival(const RivalRuns& rivals,
                                                       std::optional<Millis> time);

} // namespace wonderland
