#pragma once

#include <cstdint>
#include <functional>
#include <iterator>
#include <type_traits>
#include <vector>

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

/// What `convert`, a function or a member, gives for each of the items.
template <class Items, class Convert>
[[nodiscard]] auto map_to_vector(const Items& items, Convert convert) {
    std::vector<std::decay_t<std::invoke_result_t<Convert&, decltype(*items.begin())>>> results;
    results.reserve(items.size());
    for (const auto& item : items) {
        results.push_back(std::invoke(convert, item));
    }
    return results;
}

/// The items that pass the test.
template <class Items, class Test>
[[nodiscard]] auto filter_to_vector(const Items& items, Test passes) {
    std::vector<std::decay_t<decltype(*items.begin())>> kept;
    for (const auto& item : items) {
        if (passes(item)) {
            kept.push_back(item);
        }
    }
    return kept;
}

/// The `name_of` each of the values.
template <class Values>
[[nodiscard]] auto names_in(const Values& values) {
    return map_to_vector(values, [](auto value) { return name_of(value); });
}

} // namespace wonderland
