#pragma once

#include "engine/base/text.hpp"
#include "engine/format/text_edit.hpp"
#include "games/grid_description.hpp"

namespace wonderland {

inline GridDescription describe_color_drop() {
    return {
        .tools = {{.advice = "Choose a cell, and type or click its color. A dot empties it.",
                   .keys = [](Size) { return keys_in("RGB"); }}},
        .draw_cell = draw_paint_cell,
        .sides = {1, 12},
        .grows_at_top = true,
        .number = {{"Moves", "moves", {1, 48}}},
        .outdated_keys = {"solution"},
        .recipe_keys = {"targets"},
        .board_keys = {"goal", "moves"},
        .preset_keys = {"clock"},
        .kind_of =
            [](std::string_view text, int) {
                const std::string goal = value_of(text, "goal");
                return "goal: " + (is_digits(goal) ? "score" : goal);
            },
    };
}

} // namespace wonderland
