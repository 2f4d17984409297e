#pragma once

#include "engine/games/fill/state.hpp"
#include "games/fill/palette.hpp"

#include <optional>

namespace wonderland {

/// One frame of a filling board.
struct FillPicture {
    const FillState& state;
    const FillLook& look;
    const BoardFrame& frame;
    const FillStep* step = nullptr; ///< The reasoning on show.
    std::optional<Cell> cursor;
    FillPalette::Use use;

    /// The paper, and a well for each cell.
    void draw_sheet(Canvas& canvas) const;
    /// What a cell holds, in a box that an animation may have moved. `zoom` stretches its tile.
    void draw_cell(Canvas& canvas, Cell cell, Rect box, float zoom) const;
    /// The outlines of the step, and the cursor.
    void draw_guides(Canvas& canvas) const;

private:
    [[nodiscard]] Color well_color(const Theme& theme, Cell cell) const;
    /// The value whose every tile stands out, or 0.
    [[nodiscard]] int value_in_focus() const;
    [[nodiscard]] Rect mark_box(Rect box, int value) const;
    void draw_blank(Canvas& canvas, Cell cell, Rect box) const;
    void draw_marks(Canvas& canvas, Cell cell, Rect box) const;
};

} // namespace wonderland
