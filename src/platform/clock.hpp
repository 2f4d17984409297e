#pragma once

#include "engine/base/time.hpp"

namespace wonderland {

/// Real elapsed time. Setting the system's clock doesn't move it, and it runs on through a suspend.
[[nodiscard]] Instant clock_now();

[[nodiscard]] inline WallTime wall_time_now() {
    return std::chrono::floor<Millis>(std::chrono::system_clock::now());
}

} // namespace wonderland
