#pragma once

#include "engine/base/result.hpp"

#include <cstdint>
#include <string>
#include <string_view>

/// Sums as people type them, worked out exactly.
///
/// A sum is numbers, brackets and at least one of `+ - − × x * · ÷ / :`. A number may have a sign,
/// decimals, and its thousands set apart.

namespace wonderland {

/// In lowest terms, with a denominator above 0.
struct Fraction {
    std::int64_t numerator = 0;
    std::int64_t denominator = 1;

    friend bool operator==(Fraction, Fraction) = default;
};

/// `42` or `15/4`.
[[nodiscard]] std::string to_string(Fraction value);

/// Whichever mark is not for decimals may set thousands apart: `1,250.5` or `1.250,5`.
enum class DecimalMark : char { point = '.', comma = ',' };

[[nodiscard]] bool is_sum(std::string_view text, DecimalMark mark);
/// With either mark.
[[nodiscard]] bool is_sum(std::string_view text);

/// Fails if the text is no sum, divides by zero, or needs a number beyond 64 bits.
[[nodiscard]] Result<Fraction> work_out(std::string_view sum,
                                        DecimalMark mark = DecimalMark::point);

} // namespace wonderland
