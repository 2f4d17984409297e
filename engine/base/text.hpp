#pragma once

#include "engine/base/range.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

[[nodiscard]] constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

/// One or more digits and nothing else.
[[nodiscard]] bool is_digits(std::string_view text);

/// Without the spaces and tabs at either end.
[[nodiscard]] std::string_view trim(std::string_view text);

/// The non-empty stretches between any of the `separators`, as views into `text`.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text,
                                                  std::string_view separators);

/// Views into `text`, empty lines included. A line ends with LF, CRLF or CR.
[[nodiscard]] std::vector<std::string_view> split_lines(std::string_view text);

[[nodiscard]] std::string join(std::span<const std::string> parts, std::string_view separator);
[[nodiscard]] std::string join(std::span<const std::string_view> parts, std::string_view separator);

/// The numbers in decimal, with `separator` between them.
[[nodiscard]] std::string join_numbers(std::span<const std::int64_t> numbers,
                                       std::string_view separator);

/// Lowers A to Z only, which is enough for keywords.
[[nodiscard]] std::string ascii_lower(std::string_view text);

/// The whole text as a decimal integer with an optional sign, if it fits in 64 bits.
[[nodiscard]] std::optional<std::int64_t> parse_integer(std::string_view text);

/// The same, if it is in the range.
[[nodiscard]] std::optional<int> parse_within(std::string_view text, Range allowed);

/// "1 cell", "3 cells". Pass `many` when adding an s won't do.
[[nodiscard]] std::string plural(std::int64_t count, std::string_view one,
                                 std::string_view many = {});

/// "a, b or c".
[[nodiscard]] std::string list_choices(std::span<const std::string_view> choices);
/// "a, b and c".
[[nodiscard]] std::string list_in_words(std::span<const std::string> words);

/// The known word that `word` is most likely a slip for, if any is close.
[[nodiscard]] std::optional<std::string_view> nearest_word(std::string_view word,
                                                           std::span<const std::string_view> known);

/// The order people expect of file names: "2" before "10", and case ignored.
[[nodiscard]] bool natural_less(std::string_view left, std::string_view right);

} // namespace wonderland
