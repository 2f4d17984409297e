#pragma once

#include "engine/games/fill/clues.hpp"
#include "ui/board/drawing.hpp"

#include <algorithm>
#include <array>

namespace wonderland {

/// One frame of what a filling board has beside its values: regions, cages or signs.
struct FillCluePicture {
    const FillClues& clues;
    const Grid<int>& parts; ///< As `FillClues::parts` gives them.
    const BoardFrame& frame;

    [[nodiscard]] bool is_in_sight(Cell cell) const {
        const auto [first, last] = frame.cells_in_sight();
        return Range{first.row, last.row}.contains(cell.row) &&
               Range{first.col, last.col}.contains(cell.col);
    }
    /// A cell's box, less the room that signs take.
    [[nodiscard]] Rect box_of(Cell cell) const {
        return frame.box_of(cell).scaled(clues.signs.empty() ? 1 : beside_signs_share);
    }
    /// The part of a cell's box that is left for its value, under any cage's total.
    [[nodiscard]] Rect content_of(Cell cell, Rect box) const {
        if (clues.is_map() || parts[cell] == 0) {
            return box;
        }
        return box.scaled(under_total_share).moved({0, box.h * (1 - under_total_share) / 2});
    }

    /// Each region in the color that is given for its seat. The ground shows as their borders.
    void draw_regions(Canvas& canvas, const auto& color_of) const {
        const float gap = line_width() / 2;
        const float corner = frame.cell_size() * region_corner_share;
        const Cell last{parts.rows() - 1, parts.cols() - 1};
        canvas.box(frame.box_of({}, last).inset(-gap), corner + 2 * gap, canvas.theme().ink);
        for (const Cell cell : parts.cells()) {
            const Color color = color_of(clues.seats[cell]);
            const Cell right = step(cell, Direction::right);
            const Cell below = step(cell, Direction::down);
            const Cell across = step(cell, Direction::down_right);
            const auto join = [&](Cell other) {
                canvas.box(frame.box_of(cell, other).inset(gap), corner, color);
            };
            if (are_joined(cell, right) && are_joined(cell, below) && are_joined(cell, across)) {
                join(across);
                continue;
            }
            join(are_joined(cell, right) ? right : cell);
            if (are_joined(cell, below)) {
                join(below);
            }
        }
    }

    /// On a map the cursor is a whole region's border, with a dot where it is within.
    void draw_region_cursor(Canvas& canvas, Cell cursor) const {
        const Theme& theme = canvas.theme();
        for (const auto& [width, color] : {std::pair{3 * line_width(), theme.ink},
                                           std::pair{1.4F * line_width(), theme.paper}}) {
            for (const Cell cell : parts.cells()) {
                if (are_joined(cell, cursor)) {
                    draw_borders(canvas, cell, width, color);
                }
            }
        }
        if (clues.seats[cursor] != cursor) {
            canvas.disc(frame.center_of(cursor), line_width(), theme.ink);
        }
    }

    void draw_cages(Canvas& canvas) const {
        for (const FillCage& cage : clues.cages) {
            for (const Cell cell : cage.cells) {
                draw_borders(canvas, cell, line_width(), canvas.theme().ink);
            }
            if (!is_in_sight(cage.cells.front())) {
                continue;
            }
            const Rect box = frame.box_of(cage.cells.front());
            Rect room = box.inset(box.w * total_inset_share, box.h * total_inset_share / 2);
            draw_text(
                canvas, phrase("{}{}", cage.total, cage.kind == FillCage::Kind::sum ? "+" : "×"),
                room.cut_top(box.h * total_share), {type::label, canvas.theme().ink, Align::left});
        }
    }

    void draw_signs(Canvas& canvas) const {
        for (const auto [lesser, greater] : clues.signs) {
            const Point way = frame.center_of(greater) - frame.center_of(lesser);
            const Point middle = frame.center_of(lesser) + way * 0.5F;
            const Point along = way * sign_length_share;
            const Point aside = way.turned() * sign_width_share;
            for (const Point end : {middle + along + aside, middle + along - aside}) {
                canvas.capsule(middle - along, end, line_width() / 2, canvas.theme().ink);
            }
        }
    }

private:
    // As shares of a cell.
    static constexpr float beside_signs_share = 0.8F;
    static constexpr float sign_length_share = 0.07F;
    static constexpr float sign_width_share = 0.12F;
    static constexpr float under_total_share = 0.76F;
    static constexpr float total_share = 0.25F;
    static constexpr float total_inset_share = 0.17F;
    static constexpr float region_corner_share = 0.1F;
    static constexpr float line_share = 0.05F;

    [[nodiscard]] float line_width() const {
        return std::max(stroke::bold, frame.cell_size() * line_share);
    }

    [[nodiscard]] bool are_joined(Cell cell, Cell other) const {
        return parts.contains(other) && parts[other] == parts[cell];
    }

    void draw_borders(Canvas& canvas, Cell cell, float width, Color color) const {
        for (const Direction side : side_directions) {
            if (const Cell next = step(cell, side); !are_joined(cell, next)) {
                const Point half = (frame.center_of(next) - frame.center_of(cell)) * 0.5F;
                const Point middle = frame.center_of(cell) + half;
                canvas.capsule(middle - half.turned(), middle + half.turned(), width / 2, color);
            }
        }
    }
};

} // namespace wonderland
