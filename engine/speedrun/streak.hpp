#pragma once

#include <chrono>
#include <set>

namespace wonderland {

/// How many days in a row, up to today, are among these. A streak that reached yesterday is still
/// alive, since today's Daily may yet be run.
[[nodiscard]] inline int streak_of(const std::set<std::chrono::sys_days>& days,
                                   std::chrono::sys_days today) {
    int streak = days.contains(today) ? 1 : 0;
    for (auto day = today - std::chrono::days{1}; days.contains(day); day -= std::chrono::days{1}) {
        ++streak;
    }
    return streak;
}

} // namespace wonderland
