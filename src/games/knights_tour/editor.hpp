#pragma once

#include "engine/games/knights_tour/board.hpp"
#include "games/grid_description.hpp"

namespace wonderland {

inline GridDescription describe_knights_tour() {
    return {
        .tools = {{.advice =
                       "Choose a square and type its step. Space moves on, and a dot clears it.",
                   .keys = [](Size) { return keys_in("1234567890"); },
                   .is_wide = true}},
        .sides = {1, TourBoard::largest.rows},
        .recipe_keys = {"targets"},
    };
}

} // namespace wonderland
