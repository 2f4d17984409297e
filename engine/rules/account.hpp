#pragma once

#include <cstdint>
#include <span>

namespace wonderland {

/// Wacky's Algorithm. The last number is the modulo, the one before it the multiplier, and the
/// rest the payload. The payload's rightmost element, and every second one to its left, is
/// multiplied; the account is valid when all the payload's digits then total the modulo, mod 10.
///
/// Throws `std::invalid_argument` for fewer than three numbers or a negative one.
[[nodiscard]] bool is_valid_account(std::span<const std::int64_t> numbers);

} // namespace wonderland
