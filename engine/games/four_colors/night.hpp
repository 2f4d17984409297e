#pragma once

#include "engine/games/fill/night.hpp"

namespace wonderland {

inline constexpr auto four_colors_short_boards = std::to_array<ShortBoard>({
    {"Map",
     "Paint every blank region, so that no two with a border in common match.",
     Skill::logic,
     "variant: map",
     {"difficulty: easy\nsize: 7x8", "difficulty: easy\nsize: 8x10",
      "difficulty: medium\nsize: 8x10"}},
    {"Grid",
     "Paint every blank cell, so that no two side by side match.",
     Skill::logic,
     "variant: grid",
     {"difficulty: easy\nsize: 5", "difficulty: medium\nsize: 6", "difficulty: medium\nsize: 7"}},
});

inline constexpr NightPart four_colors_night{four_colors_short_boards, "a finished patch of blanks",
                                             describe_fill_find<false>};

} // namespace wonderland
