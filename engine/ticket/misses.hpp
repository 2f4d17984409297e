#pragma once

#include "engine/base/time.hpp"

#include <cstdint>

namespace wonderland {

/// Wrong numbers at the login. Three are free, and from then on each doubles the wait before the
/// next try. Only time makes up for one.
struct Misses {
    std::int64_t count = 0;
    WallTime latest;

    [[nodiscard]] Misses and_one_more(WallTime now) const;
    [[nodiscard]] Millis wait_left(WallTime now) const;
};

} // namespace wonderland
