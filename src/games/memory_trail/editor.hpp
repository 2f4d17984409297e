#pragma once

#include "engine/games/memory_trail/puzzle.hpp"
#include "games/grid_description.hpp"

namespace wonderland {

inline GridDescription describe_memory_trail() {
    return {
        .tools = {{.advice = "Choose a stone and type its number. Space moves on.",
                   .keys = [](Size) { return keys_in("-1234567890"); },
                   .is_wide = true}},
        .blank = "0",
        .sides = TrailPuzzle::sides_allowed,
        .noun = "Grid",
        .stack_key = "grids",
        .stack = {.ends_at_gaps = true},
        .count_key = "rounds",
        .board_keys = {"trail", "trails"},
        .preset_keys = {"length", "numbers", "letters", "pace", "hold", "show", "swaps", "back",
                        "ask", "ask-about", "announce", "journey"},
        .first_grid = "questions: column swap",
    };
}

} // namespace wonderland
