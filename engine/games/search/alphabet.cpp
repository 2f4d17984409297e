#include "engine/games/search/alphabet.hpp"

#include "engine/base/unicode.hpp"
#include "engine/games/search/amounts.hpp"

#include <algorithm>

namespace wonderland {
namespace {

// A letter's symbol is its code point. One with no composed form, such as a Devanagari syllable,
// packs up to three code points, the first in the lowest bits.
constexpr int bits_per_code_point = 21;
constexpr int most_code_points = 3;

} // namespace

std::optional<Symbol> letter_symbol(std::string_view character) {
    const std::string normal = composed(character);
    std::string_view rest = normal;
    if (rest.empty()) {
        return std::nullopt;
    }
    const char32_t base = take_code_point(rest);
    if (!is_letter(base)) {
        return std::nullopt;
    }
    const std::string upper = composed(to_utf8(to_upper(base)).append(rest));
    rest = upper;
    Symbol symbol = 0;
    for (int place = 0; place < most_code_points && !rest.empty(); ++place) {
        symbol |= Symbol{take_code_point(rest)} << (place * bits_per_code_point);
    }
    return rest.empty() ? std::optional(symbol) : std::nullopt;
}

std::optional<Symbol> word_symbol(std::string_view character) {
    if (const auto letter = letter_symbol(character)) {
        return letter;
    }
    const std::string plain = folded(character); // The ₂ of H₂O is a 2.
    return plain.size() == 1 && is_digit_in_word(plain.front())
               ? std::optional<Symbol>(plain.front())
               : std::nullopt;
}

Alphabet alphabet_of_numbers(const Board& board) {
    const auto is_small = [](const auto& cell) {
        return !cell || (*cell >= 0 && *cell <= 9) || figures_of(*cell).size() == 1;
    };
    return std::ranges::all_of(board, is_small) ? Alphabet::digits : Alphabet::numbers;
}

std::string spell(Symbol symbol, Alphabet alphabet) {
    if (alphabet != Alphabet::letters) {
        const std::string figures = figures_of(symbol);
        if (figures.empty()) {
            return std::to_string(symbol);
        }
        return figures == "-" ? "−" : figures;
    }
    std::string text;
    for (; symbol > 0; symbol >>= bits_per_code_point) {
        text += to_utf8(static_cast<char32_t>(symbol % (Symbol{1} << bits_per_code_point)));
    }
    return text;
}

std::string spell(std::span<const Symbol> series, Alphabet alphabet) {
    std::string text;
    for (const Symbol symbol : series) {
        if (alphabet == Alphabet::numbers && !text.empty()) {
            text += ' ';
        }
        text += spell(symbol, alphabet);
    }
    return text;
}

} // namespace wonderland
