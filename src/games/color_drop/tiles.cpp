#include "games/color_drop/tiles.hpp"

#include "ui/board/paint_tile.hpp"

#include <algorithm>
#include <cmath>

namespace wonderland {
namespace {

// In cells.
constexpr float tile_side = 0.88F;
constexpr float lane_width = 0.92F;
constexpr float corner = 0.22F;
constexpr float badge_radius = 0.17F;

constexpr float lane_shade = 0.07F;
constexpr float staying_wash = 0.55F;
/// The box of a link's number, in radii of its badge.
constexpr float badge_number_box = 3;

} // namespace

Rect drop_tile_box(const BoardFrame& frame, Cell cell) {
    return frame.box_of(cell).scaled(tile_side);
}

void draw_drop_sheet(Canvas& canvas, const BoardFrame& frame) {
    const float cell = frame.cell_size();
    draw_paper(canvas, frame.sheet(), std::min(radius::panel, cell / 2));
    for (int col = 0; col < frame.size().cols; ++col) {
        const Rect lane = frame.box_of({0, col}, {frame.size().rows - 1, col});
        canvas.box(lane.inset(cell * (1 - lane_width) / 2), cell * corner,
                   canvas.theme().ink.faded(lane_shade));
    }
}

void draw_drop_tiles(Canvas& canvas, const BoardFrame& frame, const DropBoard& board,
                     std::optional<DropSwap> swap, float part, float lift) {
    const auto draw = [&](Cell cell, Cell toward, float zoom) {
        if (board[cell] != drop_blank) {
            const Rect box = mix(drop_tile_box(frame, cell), drop_tile_box(frame, toward), part);
            draw_paint_tile(canvas, box.scaled(zoom), board[cell]);
        }
    };
    const auto [first, last] = frame.cells_in_sight();
    for (const Cell cell : board.cells()) {
        const bool is_seen = cell.row >= first.row && cell.row <= last.row &&
                             cell.col >= first.col && cell.col <= last.col;
        if (is_seen && (!swap || (cell != swap->from && cell != swap->to))) {
            draw(cell, cell, 1);
        }
    }
    if (swap) {
        draw(swap->to, swap->from, std::min(lift, 1.0F));
        draw(swap->from, swap->to, lift);
    }
}

void draw_drop_swap_mark(Canvas& canvas, const BoardFrame& frame, DropSwap swap) {
    const Theme& theme = canvas.theme();
    const float cell = frame.cell_size();
    const Rect both = frame.box_of(swap.from, swap.to);
    canvas.outline(both.inset(-space::xs), cell * corner + space::xs, 3 * stroke::bold, theme.ink);
    canvas.outline(both.inset(stroke::thin - space::xs), cell * corner + stroke::thin,
                   stroke::bold + stroke::thin, theme.accent(Accent::yellow));
    canvas.disc(both.center(), cell * badge_radius + stroke::thin, theme.ink);
    canvas.disc(both.center(), cell * badge_radius, theme.accent(Accent::yellow));
    draw_arrow(canvas, both.center(), cell * corner, *swap.direction(), theme.ink);
}

void draw_drop_preview(Canvas& canvas, const BoardFrame& frame, const DropPreview& preview) {
    const Theme& theme = canvas.theme();
    const float side = frame.cell_size();
    const auto link_at = [&](Cell cell) {
        return preview.links.contains(cell) ? preview.links[cell] : 0;
    };
    for (const Cell cell : preview.links.cells()) {
        if (preview.chain > 0 && link_at(cell) == 0) {
            canvas.box(drop_tile_box(frame, cell), side * corner / 2,
                       theme.paper.faded(staying_wash));
        }
    }
    for (const Cell top : preview.links.cells()) {
        const int link = link_at(top);
        if (link == 0 || link_at(step(top, Direction::up)) == link) {
            continue;
        }
        Cell bottom = top;
        while (link_at(step(bottom, Direction::down)) == link) {
            ++bottom.row;
        }
        const Rect stack = frame.box_of(top, bottom).inset(space::hair);
        canvas.outline(stack, side * corner, link == 1 ? 2 * stroke::bold : stroke::bold,
                       theme.ink);
        if (preview.chain > 1) {
            const Point center = frame.box_of(top).at(1 - badge_radius, badge_radius);
            const float box = side * badge_radius * badge_number_box;
            canvas.disc(center, side * badge_radius, theme.ink);
            draw_symbol(canvas, std::to_string(link), Rect::around(center, box, box), theme.paper);
        }
    }
    draw_drop_swap_mark(canvas, frame, preview.swap);
}

void draw_drop_crosses(Canvas& canvas, const BoardFrame& frame, const DropBoard& board,
                       char color) {
    const float badge = frame.cell_size() * badge_radius;
    for (const Cell cell : board.cells()) {
        if (board[cell] == color) {
            const Point center = frame.box_of(cell).at(1 - badge_radius, badge_radius);
            canvas.disc(center, badge, canvas.theme().panel);
            draw_cross(canvas, center, badge * 1.1F, canvas.theme().bad);
        }
    }
}

} // namespace wonderland
