#include "engine/daily/streak.hpp"

#include <algorithm>

namespace wonderland {

DailyStreak DailyStreak::of(const std::set<std::chrono::sys_days>& on_time,
                            std::chrono::sys_days today) {
    using namespace std::chrono;
    DailyStreak streak;
    sys_days latest;
    sys_days forgives_from = sys_days::min();
    const auto carry_to = [&](sys_days day) {
        const sys_days missed = latest + days{1};
        if (streak.length == 0 || day <= missed) {
            return;
        }
        if (day == missed + days{1} && missed >= forgives_from) {
            streak.forgiven.insert(missed);
            forgives_from = missed + weeks{1};
        } else {
            streak.length = 0;
            forgives_from = sys_days::min();
        }
    };
    for (const sys_days day : on_time) {
        if (day > today) { // The player has flown west, or set the clock back.
            break;
        }
        carry_to(day);
        latest = day;
        streak.best = std::max(streak.best, ++streak.length);
    }
    carry_to(today);
    return streak;
}

} // namespace wonderland
