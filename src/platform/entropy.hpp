#pragma once

#include <fmt/core.h>

#include <random>
#include <string>

namespace wonderland {

/// A seed that differs each time, short enough to type.
[[nodiscard]] inline std::string fresh_seed() {
    return fmt::format("{:08x}", std::random_device{}());
}

} // namespace wonderland
