#pragma once

#include "engine/base/time.hpp"

#include <ctime>

namespace wonderland {

/// Real elapsed time. Setting the system's clock doesn't move it, and it runs on through a suspend.
[[nodiscard]] inline Instant clock_now() {
#ifdef CLOCK_BOOTTIME
    timespec time{};
    clock_gettime(CLOCK_BOOTTIME, &time);
    const auto elapsed = std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
#else
    const auto elapsed = std::chrono::steady_clock::now().time_since_epoch();
#endif
    return Instant{std::chrono::floor<Millis>(elapsed)};
}

[[nodiscard]] inline WallTime wall_time_now() {
    return std::chrono::floor<Millis>(std::chrono::system_clock::now());
}

} // namespace wonderland
