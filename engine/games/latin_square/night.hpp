#pragma once

#include "engine/games/fill/night.hpp"

namespace wonderland {

inline constexpr auto latin_short_boards = std::to_array<ShortBoard>({
    {"Plain",
     "Put each number once in every row and column.",
     Skill::logic,
     "variant: plain",
     {"difficulty: easy\nsize: 4", "difficulty: easy\nsize: 5", "difficulty: medium\nsize: 5"}},
    {"Unequal",
     "Each number goes once in every row and column, and signs open toward the larger.",
     Skill::logic,
     "variant: unequal",
     {"difficulty: easy\nsize: 4", "difficulty: medium\nsize: 4", "difficulty: easy\nsize: 5"}},
    {"Cages",
     "Each number goes once in every row and column, and each cage adds up to its total.",
     Skill::numbers,
     "variant: cages\narithmetic: sums",
     {"difficulty: easy\nsize: 4", "difficulty: medium\nsize: 4", "difficulty: easy\nsize: 5"}},
});

inline constexpr NightPart latin_night{latin_short_boards, "a finished row or column",
                                       describe_fill_find<true>};

} // namespace wonderland
