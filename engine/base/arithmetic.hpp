#pragma once

#include "engine/base/result.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// Sums as people type them, worked out exactly.
///
/// A sum is numbers, brackets and at least one of `+ - − × x * · ÷ / :`, a power (`2^5`, `7²`), a
/// root (`√49`, `∛27`) or an `of` (`3/4 of 20`). A number may have a sign, decimals, its thousands
/// set apart, and a unit: `25%`, `£4.50`, `4,50 €` or `35p`. An equation with one `?` is a sum
/// too, and comes to the number that is missing: `7 × ? = 56`.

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

/// Fails if the text is no sum, divides by zero, has no one exact answer, or needs a number beyond
/// 64 bits.
[[nodiscard]] Result<Fraction> work_out(std::string_view sum,
                                        DecimalMark mark = DecimalMark::point);

/// What one number is worth, such as `−12`, `3/4`, `25%` or `£4.50`.
[[nodiscard]] std::optional<Fraction> value_of_number(std::string_view text, DecimalMark mark);

/// The first sign of a currency in the text, as a view into it. Empty if there is none.
[[nodiscard]] std::string_view currency_in(std::string_view text);

} // namespace wonderland
