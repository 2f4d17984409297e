#include "engine/rules/memory.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace wonderland {
namespace {

std::vector<std::int64_t> sorted_copy(std::span<const std::int64_t> numbers) {
    std::vector<std::int64_t> sorted(numbers.begin(), numbers.end());
    std::ranges::sort(sorted);
    return sorted;
}

} // namespace

std::string Median::text() const {
    if (!and_a_half) {
        return std::to_string(floor);
    }
    return floor >= 0 ? std::to_string(floor) + ".5" : '-' + std::to_string(-(floor + 1)) + ".5";
}

Median memory_median(std::span<const std::int64_t> numbers) {
    if (numbers.empty()) {
        throw std::invalid_argument("an empty list has no median");
    }
    const auto sorted = sorted_copy(numbers);
    const std::int64_t low = sorted[(sorted.size() - 1) / 2];
    const std::int64_t high = sorted[sorted.size() / 2];
    return {std::midpoint(low, high), (low % 2 == 0) != (high % 2 == 0)};
}

std::vector<std::int64_t> memory_sequence(std::span<const std::int64_t> numbers) {
    std::vector<std::int64_t> firsts;
    std::set<std::int64_t> seen;
    for (const std::int64_t number : numbers) {
        if (seen.insert(number).second) {
            firsts.push_back(number);
        }
    }
    return firsts;
}

std::vector<std::int64_t> memory_count(std::span<const std::int64_t> numbers,
                                       std::span<const std::int64_t> asked) {
    const auto sorted = sorted_copy(numbers);
    std::vector<std::int64_t> counts;
    counts.reserve(asked.size());
    for (const std::int64_t value : asked) {
        counts.push_back(std::ranges::ssize(std::ranges::equal_range(sorted, value)));
    }
    return counts;
}

} // namespace wonderland
