#pragma once

#include "engine/games/zero_hunt/puzzle.hpp"
#include "games/grid_description.hpp"

namespace wonderland {

inline GridDescription describe_zero_hunt() {
    return {
        .tools = {{.advice = "Choose a cell and type its number. Space moves on.",
                   .keys = [](Size) { return keys_in("-1234567890"); },
                   .is_wide = true}},
        .blank = "0",
        .sides = {1, ZeroPuzzle::longest_side},
        .recipe_keys = {"shapes", "largest", "negatives", "targets"},
        .preset_keys = {"running-sum", "show-sizes", "penalty"},
    };
}

} // namespace wonderland
