#include "platform/clock.hpp"

#include <ctime>

namespace wonderland {

Instant clock_now() {
#ifdef CLOCK_BOOTTIME
    timespec time{};
    clock_gettime(CLOCK_BOOTTIME, &time);
    const auto elapsed = std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
#else
    const auto elapsed = std::chrono::steady_clock::now().time_since_epoch();
#endif
    return Instant{std::chrono::floor<Millis>(elapsed)};
}

} // namespace wonderland
