#pragma once

#include <cstdint>
#include <iterator>

namespace wonderland {

/// The integers from `low` to `high`, both included.
struct Range {
    std::int64_t low = 0;
    std::int64_t high = 0;

    [[nodiscard]] constexpr bool contains(std::int64_t value) const {
        return low <= value && value <= high;
    }
    friend constexpr bool operator==(Range, Range) = default;
};

/// A container's size as an `int`. The level format's limits keep every count far below its top.
template <class Container>
[[nodiscard]] constexpr int count_of(const Container& container) {
    return static_cast<int>(std::size(container));
}

} // namespace wonderland
