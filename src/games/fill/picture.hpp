#pragma once

#include "engine/games/fill/state.hpp"
#include "games/fill/clue_picture.hpp"
#include "games/fill/palette.hpp"
#include "ui/board/board_cursor.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <vector>

namespace wonderland {

/// One frame of a filling board.
struct FillPicture {
    const FillState& state;
    const FillStyle& style;
    const BoardFrame& frame;
    FillCluePicture layout;
    const FillStep* step = nullptr; ///< The reasoning on show.
    std::span<const Cell> advised;  ///< What a hint's first steps have marked.
    std::optional<Cell> cursor;
    FillPalette::KeyState keys;

    /// The paper, with the regions of a map, or else a well (a shaded square) for each cell.
    void draw_sheet(Canvas& canvas) const {
        const Theme& theme = canvas.theme();
        draw_paper(canvas, frame.sheet(), std::min(radius::panel, frame.cell_size() * 0.4F));
        if (layout.clues.is_map()) {
            layout.draw_regions(canvas, [&](Cell seat) { return region_color(theme, seat); });
            return;
        }
        for (const Cell cell : state.board().cells()) {
            const Rect box = layout.box_of(cell);
            canvas.box(box.scaled(well_share), box.w * corner_share, well_color(theme, cell));
        }
        layout.draw_cages(canvas);
        layout.draw_signs(canvas);
    }

    /// What a cell holds, in a box that an animation may have moved. `zoom` stretches its tile.
    void draw_cell(Canvas& canvas, Cell cell, Rect whole, float zoom) const {
        const Rect box = layout.content_of(cell, whole);
        const Theme& theme = canvas.theme();
        const int value = state.board()[cell];
        if (value == fill_covered) {
            return;
        }
        if (value == 0) {
            draw_blank(canvas, cell, box);
            return;
        }
        // A given fills its well and has a dot in its corner. An entry is smaller.
        const bool is_given = state.is_given(cell);
        const Rect resting =
            box.scaled(is_given && !layout.clues.is_map() ? well_share : entry_share);
        const Rect tile = resting.scaled(zoom);
        const FillStyle::Tile usual = is_given ? FillStyle::Tile::given : FillStyle::Tile::entry;
        style.draw_tile(canvas, resting, value,
                        step == nullptr || takes_part(*step, cell) ? usual : FillStyle::Tile::aside,
                        zoom);
        if (is_given) {
            canvas.disc(tile.at(0.15F, 0.15F), box.w * pin_share, theme.ink);
        }

        if (value == value_in_focus() && !layout.clues.is_map()) {
            canvas.outline(tile, tile.w * corner_share / well_share, stroke::thin, theme.ink);
        }
        if (state.is_in_conflict(cell)) {
            draw_conflict(canvas, whole.scaled(zoom));
        }
    }

    /// The outlines of the step, and the cursor.
    void draw_guides(Canvas& canvas) const {
        const Theme& theme = canvas.theme();
        if (cursor && layout.clues.is_map()) {
            layout.draw_region_cursor(canvas, *cursor);
        } else if (cursor) {
            draw_cursor(canvas, layout.box_of(*cursor).scaled(fills_cells() ? 1 / well_share : 1));
        }
        if (step != nullptr) {
            for (const Cell cell : step->evidence) {
                outline_well(canvas, layout.box_of(cell), stroke::thin, theme.ink);
            }
            if (step->entry) {
                // The star makes way for marks, and for a cage's total.
                const float inward = step->kept.empty() ? badge_share : 0;
                const Point corner =
                    layout.box_of(step->entry->cell)
                        .at(layout.clues.cages.empty() ? inward : 1 - inward, inward);
                canvas.disc(corner, frame.cell_size() * badge_share, theme.ink);
                draw_star(canvas, corner, frame.cell_size() * badge_share * 1.5F, theme.paper);
            }
        }
    }

private:
    // As shares of a cell.
    static constexpr float well_share = 0.92F;
    static constexpr float entry_share = 0.72F;
    static constexpr float marks_share = 0.82F;
    static constexpr float corner_share = 0.184F;
    static constexpr float pin_share = 0.04F;
    static constexpr float badge_share = 0.17F;
    static constexpr float line_share = 0.05F;
    /// Of a mark: thin enough to read through.
    static constexpr float strike_share = 0.025F;

    static constexpr float well_shade = 0.07F;
    static constexpr float rival_shade = 0.14F;
    static constexpr float advised_shade = 0.25F;
    static constexpr float blank_edge_shade = 0.4F;
    static constexpr float area_tint = 0.55F;
    /// How much paper is mixed into the paint of a region.
    static constexpr float entered_wash = 0.4F;
    static constexpr float aside_wash = 0.6F;
    static constexpr float cursor_tint = 0.3F;
    static constexpr int ghost_dots_per_side = 5;

    template <class T>
    static bool has(const std::vector<T>& items, const T& item) {
        return std::ranges::find(items, item) != items.end();
    }

    static FillSet values_at(const std::vector<FillNote>& notes, Cell cell) {
        FillSet values;
        for (const FillNote note : notes) {
            if (note.cell == cell) {
                values.add(note.value);
            }
        }
        return values;
    }

    static bool takes_part(const FillStep& step, Cell cell) {
        return has(step.area, cell) || has(step.evidence, cell) ||
               (step.entry && step.entry->cell == cell) || !values_at(step.struck, cell).empty();
    }

    static void outline_well(Canvas& canvas, Rect box, float weight, Color color) {
        canvas.outline(box.scaled(well_share), box.w * corner_share,
                       std::min(weight, box.w * line_share), color);
    }

    /// Dots tell a tile that is only proposed from one that has been entered.
    static void draw_ghost_edge(Canvas& canvas, Rect tile) {
        const std::array corners{tile.at(0, 0), tile.at(1, 0), tile.at(1, 1), tile.at(0, 1),
                                 tile.at(0, 0)};
        for (std::size_t side = 1; side < corners.size(); ++side) {
            for (int dot = 1; dot <= ghost_dots_per_side; ++dot) {
                canvas.disc(mix(corners[side - 1], corners[side],
                                to_float(dot) / (ghost_dots_per_side + 1)),
                            tile.w * line_share / 2, canvas.theme().ink);
            }
        }
    }

    static void draw_conflict(Canvas& canvas, Rect box) {
        const Theme& theme = canvas.theme();
        const Point corner = box.at(0.8F, 0.2F);
        const float reach = box.w * badge_share;
        outline_well(canvas, box, stroke::bold, mix(theme.paints[0], theme.ink, 0.3F));
        canvas.disc(corner, reach, theme.ink);
        draw_cross(canvas, corner, reach * 1.5F, theme.paper);
    }

    /// Whether the cursor may fill a cell to its edges, where cages and regions have borders.
    [[nodiscard]] bool fills_cells() const {
        return !layout.clues.is_map() && layout.clues.cages.empty();
    }

    [[nodiscard]] FillSet marks_of(Cell cell) const {
        return keys.are_marks_automatic ? state.automatic_marks(cell) : state.marks(cell);
    }

    [[nodiscard]] Color region_color(const Theme& theme, Cell seat) const {
        const int value = state.board()[seat];
        const bool is_advised = std::ranges::count(advised, seat) > 0;
        if (value == 0) {
            if (cursor && layout.clues.seat_of(*cursor) == seat) {
                return mix(theme.paper, theme.accent(Accent::violet),
                           keys.is_cell_waiting ? 1 : cursor_tint);
            }
            // A hint's wash alone would make a blank look yellow.
            return mix(theme.paper, theme.ink, is_advised && step == nullptr ? advised_shade : 0);
        }
        const float wash = state.is_given(seat) ? 0 : entered_wash;
        const bool matters =
            step != nullptr ? takes_part(*step, seat) : advised.empty() || is_advised;
        return mix(theme.paints.at(value - 1), theme.paper, matters ? wash : aside_wash);
    }

    [[nodiscard]] Color well_color(const Theme& theme, Cell cell) const {
        if (cursor == cell && keys.is_cell_waiting) {
            return theme.accent(Accent::violet);
        }
        if (step != nullptr && has(step->area, cell)) {
            return mix(theme.paper, theme.accent(Accent::yellow), area_tint);
        }
        const bool is_rival =
            step == nullptr && cursor && has(state.puzzle().rivals().of(*cursor), cell);
        return mix(theme.paper, theme.ink, is_rival ? rival_shade : well_shade);
    }

    /// The value whose every tile stands out, or 0.
    [[nodiscard]] int value_in_focus() const {
        if (step != nullptr || !cursor) {
            return 0;
        }
        return keys.held.value_or(state.board()[layout.clues.seat_of(*cursor)]);
    }

    [[nodiscard]] Rect mark_box(Rect box, int value) const {
        const int count = state.puzzle().rivals().value_count();
        const int columns = count <= 4 ? 2 : 3;
        const Rect slot = slot_in(box.scaled(marks_share),
                                  {(count + columns - 1) / columns, columns}, value - 1, 0);
        return slot.at_most(slot.w, slot.w);
    }

    void draw_blank(Canvas& canvas, Cell cell, Rect box) const {
        const Theme& theme = canvas.theme();
        if (fills_cells()) {
            outline_well(canvas, layout.box_of(cell), 1,
                         mix(theme.paper, theme.ink, blank_edge_shade));
        }
        const bool is_concluded =
            step != nullptr && step->entry && step->entry->cell == cell && step->kept.empty();
        const bool is_previewed = cursor && layout.clues.seat_of(*cursor) == cell &&
                                  keys.held.value_or(0) != 0 && !keys.is_pencil_on &&
                                  !canvas.viewport().by_finger && marks_of(cell).empty();
        if (is_concluded || is_previewed) {
            style.draw_tile(canvas, box.scaled(entry_share),
                            is_concluded ? step->entry->value : *keys.held, FillStyle::Tile::ghost,
                            1);
            draw_ghost_edge(canvas, box.scaled(entry_share));
        } else {
            draw_marks(canvas, cell, box);
        }
    }

    void draw_marks(Canvas& canvas, Cell cell, Rect box) const {
        const Theme& theme = canvas.theme();
        const FillSet kept = step != nullptr ? values_at(step->kept, cell) : FillSet{};
        const FillSet struck = step != nullptr ? values_at(step->struck, cell) : FillSet{};
        // Where a step speaks of a cell's options, it shows them in place of the player's marks.
        const FillSet shown = (kept | struck).empty() ? marks_of(cell) : kept | struck;
        for (const int value : shown) {
            const Rect slot = mark_box(box, value);
            if (kept.has(value) || value == value_in_focus()) {
                canvas.disc(slot.center(), slot.w * 0.56F, theme.accent(Accent::lime));
            } else if (struck.has(value)) {
                canvas.disc(slot.center(), slot.w * 0.56F, theme.accent(Accent::pink));
            }
            style.draw_mark(canvas, slot, value);
            if (struck.has(value)) {
                canvas.capsule(slot.at(0.05F, 0.85F), slot.at(0.95F, 0.15F), slot.w * strike_share,
                               theme.ink);
            }
        }
    }
};

} // namespace wonderland
