#pragma once

#include <chrono>
#include <set>

namespace wonderland {

/// A streak counts the days whose page was finished on time. It survives a missed day, unless it
/// survived another in the six days before that. Today isn't missed until it is over.
struct DailyStreak {
    int length = 0;
    int best = 0;
    /// The missed days that a streak went on after, or still can.
    std::set<std::chrono::sys_days> forgiven;

    [[nodiscard]] static DailyStreak of(const std::set<std::chrono::sys_days>& on_time,
                                        std::chrono::sys_days today);
};

} // namespace wonderland
