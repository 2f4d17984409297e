#pragma once

#include "engine/speedrun/records.hpp"
#include "engine/speedrun/replay.hpp"

#include <optional>

/// Where a run lost time, and why.

namespace wonderland {

struct TimeLoss {
    int level = 0;
    Millis time{0};

    friend bool operator==(TimeLoss, TimeLoss) = default;
};

/// The cleared level that took the longest beyond its time in the comparison. Nothing if none took
/// longer.
[[nodiscard]] std::optional<TimeLoss> greatest_loss(const Attempt& attempt,
                                                    const Comparison& comparison);

/// One wait for progress that was far longer than any other in its level.
struct Stall {
    Millis time{0};
    bool is_find = false; ///< What ended it: a find, or else another move.
    int number = 0;       ///< Which of the level's finds, or moves, that was, from 1.

    friend bool operator==(Stall, Stall) = default;
};

/// What went wrong in one level, as far as its acts tell.
struct Slips {
    int misses = 0;
    int hints = 0; ///< Each step of a hint, and each check.
    int undos = 0;
    std::optional<Stall> stall;

    friend bool operator==(const Slips&, const Slips&) = default;
};

[[nodiscard]] Slips slips_in(const Replay& replay, int level);

} // namespace wonderland
