#pragma once

#include "engine/format/text_edit.hpp"
#include "games/fill/clue_editing.hpp"

namespace wonderland {

inline GridDescription describe_latin_square() {
    return {
        .tools = {{.name = "Numbers",
                   .advice = "Choose a cell, and type or click its number. A dot makes a blank.",
                   .keys =
                       [](Size size) {
                           return keys_in(std::string("123456789").substr(0, size.rows));
                       }},
                  {.name = "Signs",
                   .advice =
                       "Drag from a cell to its larger neighbor, or again to take the sign away.",
                   .write = [](std::string_view text, const TextGrid&, Cell cell,
                               std::string_view) { return without_signs_at(text, cell); },
                   .link = with_sign_toggled},
                  {.name = "Cages",
                   .advice = "Drag a cage over cells, then type its total. A dot frees a cell.",
                   .keys = [](Size) { return keys_in("1234567890+x"); },
                   .is_wide = true,
                   .write =
                       [](std::string_view text, const TextGrid& grid, Cell cell,
                          std::string_view total) {
                           return with_total(text, grid.cells.size(), cell, total);
                       },
                   .link = with_cage_spread}},
        .marks = fill_marks,
        .sides = {4, 9},
        .is_square = true,
        .fit_to = with_clues_resized,
        .recipe_keys = {"technique", "arithmetic"},
        .board_keys = {"variant", "signs", "cages", "totals"},
        .kind_of = [](std::string_view text, int) -> std::string {
            if (!lines_of(text, "cages").empty()) {
                return "variant: cages";
            }
            return lines_of(text, "signs").empty() ? "variant: plain" : "variant: unequal";
        },
    };
}

} // namespace wonderland
