#pragma once

#include "engine/games/game.hpp"

#include <array>

namespace wonderland {

/// The topics of free play, from the youngest pupils' to the oldest's. Codes hold their names.
inline constexpr auto sum_choices = std::to_array<DealChoice>({
    {"Bonds to 10", "sums: bonds 10"},
    {"Bonds to 20", "sums: bonds 20"},
    {"Bonds to 100", "sums: bonds 100"},
    {"Adding to 20", "sums: add 1..10"},
    {"Adding", "sums: add 10..99"},
    {"Subtracting", "sums: subtract 10..99"},
    {"Times 2, 5, 10", "sums: times 2, 5, 10"},
    {"Times 3, 4, 8", "sums: times 3, 4, 8"},
    {"Times 6 to 9", "sums: times 6..9"},
    {"Times to 12", "sums: times 2..12"},
    {"Dividing", "sums: divide 2..12"},
    {"Missing factors", "sums: missing times 2..12"},
    {"Squares, roots", "sums:\nsquares 2..15\nroots 2..15"},
    {"Negatives", "sums: negatives 2..12"},
    {"Decimals", "sums: decimals 1.1..9.9"},
    {"Fractions", "sums: fractions 2..12"},
    {"Percentages", "sums: percentages 20..200"},
    {"Money", "sums: money £1..£9"},
});

/// One of the `deal_options` of each game that can ask sums.
inline constexpr DealOption sums_option{"Sums", sum_choices};

/// Its index among the game's options.
[[nodiscard]] inline std::optional<int> sums_option_of(const Game& game) {
    for (int index = 0; index < count_of(game.deal_options); ++index) {
        if (game.deal_options[index].label == sums_option.label) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace wonderland
