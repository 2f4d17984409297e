#pragma once

#include "games/grid_description.hpp"

namespace wonderland {

inline GridDescription describe_fifteen() {
    return {
        .tools = {{.advice = "Place the numbers played so far, from 1 up. A dot empties a cell.",
                   .keys = [](Size) { return keys_in("123456789"); }}},
        .blank = "0",
        .sides = {3, 3},
        .noun = "Puzzle",
        .stack = {.rows_each = 3},
        .recipe_keys = {"puzzles", "targets", "technique"},
        .preset_keys = {"win-in", "opponent", "side"},
        .kind_of = [](std::string_view,
                      int count) { return count > 0 ? fmt::format("puzzles: {}", count) : ""; },
        .first_grid = "puzzles: 5",
    };
}

} // namespace wonderland
