#include "engine/rules/account.hpp"

#include <algorithm>
#include <stdexcept>

namespace wonderland {
namespace {

std::int64_t digit_sum_of_product(std::int64_t left, std::int64_t right) {
    __extension__ using Product = __int128; // It can need twice 64 bits.
    std::int64_t sum = 0;
    for (Product rest = Product{left} * right; rest > 0; rest /= 10) {
        sum += static_cast<std::int64_t>(rest % 10);
    }
    return sum;
}

} // namespace

bool is_valid_account(std::span<const std::int64_t> numbers) {
    if (numbers.size() < 3) {
        throw std::invalid_argument(
            "an account needs at least three numbers: payload, multiplier and modulo");
    }
    if (std::ranges::min(numbers) < 0) {
        throw std::invalid_argument("an account has no negative numbers");
    }
    const auto payload = numbers.first(numbers.size() - 2);
    const std::int64_t multiplier = numbers[payload.size()];
    std::int64_t total = 0;
    for (std::size_t i = 0; i < payload.size(); ++i) {
        const bool multiplied = (payload.size() - i) % 2 == 1;
        total += digit_sum_of_product(payload[i], multiplied ? multiplier : 1);
    }
    return total % 10 == numbers.back();
}

} // namespace wonderland
