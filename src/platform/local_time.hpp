#pragma once

#include "engine/daily/results.hpp"
#include "platform/clock.hpp"

#include <fmt/chrono.h>

namespace wonderland {

/// In the system's time zone.
[[nodiscard]] inline LocalTime local_time(WallTime time = wall_time_now()) {
    using namespace std::chrono;
    const std::tm local = fmt::localtime(system_clock::to_time_t(time));
    return {year{local.tm_year + 1900} / (local.tm_mon + 1) / local.tm_mday,
            hours{local.tm_hour} + minutes{local.tm_min}};
}

} // namespace wonderland
