#pragma once

#include "engine/search/board.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace wonderland {

/// What a board's cells are, which decides how its targets are spelled.
enum class Alphabet {
    digits,  ///< `007` is three cells.
    numbers, ///< `26 63 78` is three cells.
    letters, ///< `Rocky Road` is nine cells.
};

/// The symbol of one letter, the same whatever its case and however its accents are encoded.
/// Gives nothing for any other character.
[[nodiscard]] std::optional<Symbol> letter_symbol(std::string_view character);

/// The same, or that of a digit, as in H2O.
[[nodiscard]] std::optional<Symbol> word_symbol(std::string_view character);
[[nodiscard]] constexpr bool is_digit_in_word(Symbol symbol) {
    return symbol >= '0' && symbol <= '9';
}

/// `digits` if every number is one, and otherwise `numbers`.
[[nodiscard]] Alphabet alphabet_of_numbers(const Board& board);

[[nodiscard]] std::string spell(Symbol symbol, Alphabet alphabet);
[[nodiscard]] std::string spell(std::span<const Symbol> series, Alphabet alphabet);

[[nodiscard]] inline bool reads_both_ways(const Series& series) {
    return std::equal(series.begin(), series.end(), series.rbegin());
}

} // namespace wonderland
