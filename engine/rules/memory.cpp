#include "engine/rules/memory.hpp"

#include "engine/base/range.hpp"
#include "engine/base/unicode.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <numeric>
#include <set>

namespace wonderland {
namespace {

std::vector<std::int64_t> sorted_copy(std::span<const std::int64_t> numbers) {
    std::vector<std::int64_t> sorted(numbers.begin(), numbers.end());
    std::ranges::sort(sorted);
    return sorted;
}

void append(std::int64_t& run, std::int64_t digit, std::size_t index) {
    if (digit < 0 || digit > 9) {
        throw std::invalid_argument(
            fmt::format("item {} is {}, which is not a digit from 0 to 9", index, digit));
    }
    if (run > (std::numeric_limits<std::int64_t>::max() - digit) / 10) {
        throw std::invalid_argument(
            fmt::format("the run of digits that reaches item {} doesn't fit in 64 bits", index));
    }
    run = run * 10 + digit;
}

void append(std::string& run, const std::string& character, std::size_t index) {
    if (!is_utf8(character) || split_characters(character).size() != 1) {
        throw std::invalid_argument(fmt::format("item {} is not one character", index));
    }
    run += character;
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
    return map_to_vector(asked, [&](std::int64_t value) -> std::int64_t {
        return std::ranges::ssize(std::ranges::equal_range(sorted, value));
    });
}

void fold_type_run(std::vector<TrailItem>& items) {
    std::vector<TrailItem> folded;
    for (std::size_t index = 0; index < items.size(); ++index) {
        std::visit(
            [&]<class Item>(const Item& item) {
                if (folded.empty() || !std::holds_alternative<Item>(folded.back())) {
                    folded.emplace_back(std::in_place_type<Item>);
                }
                append(std::get<Item>(folded.back()), item, index);
            },
            items[index]);
    }
    items = std::move(folded);
}

} // namespace wonderland
