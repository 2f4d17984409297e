#include "engine/ticket/misses.hpp"

#include <algorithm>

namespace wonderland {
namespace {

using namespace std::chrono_literals;

constexpr std::int64_t free_misses = 3;
constexpr std::int64_t most_misses = 8;
constexpr Millis longest_wait = 60s;
/// One miss is forgotten in this time, which is longer than any wait.
constexpr Millis forgetting_time = 2min;

} // namespace

Misses Misses::and_one_more(WallTime now) const {
    const std::int64_t forgotten = std::max(now - latest, 0ms) / forgetting_time;
    return {std::clamp<std::int64_t>(count - forgotten + 1, 1, most_misses), now};
}

Millis Misses::wait_left(WallTime now) const {
    // A miss in the future means that the clock was set back, which must not lock everyone out.
    if (count < free_misses || latest > now) {
        return 0ms;
    }
    const Millis doubled = 2s * (1 << (std::min(count, most_misses) - free_misses));
    return std::max(latest + std::min(doubled, longest_wait) - now, 0ms);
}

} // namespace wonderland
