#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string_view>

namespace wonderland::fuzz {

inline void expect(bool holds, std::string_view promise, std::string_view evidence = {}) {
    if (!holds) {
        throw std::logic_error(fmt::format("broken promise: {}\n{}", promise, evidence));
    }
}

} // namespace wonderland::fuzz
