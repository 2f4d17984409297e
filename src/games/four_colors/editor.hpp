#pragma once

#include "engine/format/text_edit.hpp"
#include "games/fill/clue_editing.hpp"

namespace wonderland {

/// A region has one color, so the new one takes the place of any in its other cells.
inline Result<std::string> with_region_painted(std::string_view text, const TextGrid& grid,
                                               Cell cell, std::string_view color) {
    const TextCells regions = fill_sketch_of(text, grid.cells.size()).parts;
    TextCells cells = grid.cells;
    for (const Cell other : regions.cells()) {
        cells[other] = regions[other] == regions[cell] ? "." : cells[other];
    }
    cells[cell] = color;
    return with_cells(text, grid, cells);
}

inline GridDescription describe_four_colors() {
    return {
        .tools = {{.name = "Colors",
                   .advice = "Choose a cell, and type or click its color. A dot makes a blank.",
                   .keys = [](Size) { return keys_in("RGBY"); },
                   .write = with_region_painted},
                  {.name = "Regions",
                   .advice = "Drag a region over cells. A dot makes a cell a region of its own.",
                   .write =
                       [](std::string_view text, const TextGrid& grid, Cell cell,
                          std::string_view) {
                           return with_region_split(text, grid.cells.size(), cell);
                       },
                   .link = with_region_spread}},
        .draw_cell = draw_paint_cell,
        .marks = fill_marks,
        .sides = {3, 20},
        .fit_to = with_clues_resized,
        .recipe_keys = {"technique"},
        .board_keys = {"variant", "regions"},
        .kind_of = [](std::string_view text, int) -> std::string {
            return lines_of(text, "regions").empty() ? "variant: grid" : "variant: map";
        },
    };
}

} // namespace wonderland
