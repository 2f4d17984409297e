#include "games/search/board_picture.hpp"

#include "engine/games/search/amounts.hpp"
#include "ui/board/drawing.hpp"

#include <algorithm>

namespace wonderland {
namespace {

constexpr float readable_height = 48;
constexpr float fullest = 1.25F;
constexpr float digits_across = 1.9F;
constexpr float hole_shade = 0.3F;
constexpr float rim_shade = 0.25F;
/// The least height of a symbol's box at which it can be read: that of 12-unit type.
constexpr float least_height = 21.5F;

/// The most of its cell's height that a symbol's box can fill. It is the same for all, and set by
/// the widest, because mixed sizes are harder to scan.
float most_fill(const Board& board, Alphabet alphabet) {
    if (alphabet != Alphabet::numbers) {
        return fullest;
    }
    std::size_t widest = 1;
    Range plain;
    for (const auto& symbol : board) {
        // Only a cell beyond all so far can be wider, unless it has a mark.
        if (symbol && (!plain.contains(*symbol) || is_marked(*symbol))) {
            widest = std::max(widest, spell(*symbol, alphabet).size());
            plain = is_marked(*symbol)
                        ? plain
                        : Range{std::min(plain.low, *symbol), std::max(plain.high, *symbol)};
        }
    }
    return std::min(digits_across / to_float(widest), fullest);
}

Rect paper_of(const BoardFrame& frame) {
    return frame.window().value_or(frame.sheet());
}

bool is_on_edge(const Board& board, Cell cell) {
    return std::ranges::any_of(all_directions, [&](Direction direction) {
        const Cell next = Line{cell, direction, 2}.last();
        return !board.contains(next) || !board[next];
    });
}

/// Visits each cell that has a symbol and may be in sight.
void for_each_shown(const BoardPicture& picture, const auto& visit) {
    auto [first, last] = picture.frame.cells_in_sight(BoardFrame::margin);
    if (picture.settled < 1) {
        const Span earlier = picture.earlier_frame.cells_in_sight(BoardFrame::margin);
        first = {std::min(first.row, earlier.from.col), std::min(first.col, earlier.from.row)};
        last = {std::max(last.row, earlier.to.col), std::max(last.col, earlier.to.row)};
    }
    for (int row = first.row; row <= last.row; ++row) {
        for (int col = first.col; col <= last.col; ++col) {
            if (picture.board[{row, col}]) {
                visit(Cell{row, col});
            }
        }
    }
}

} // namespace

float readable_cell_size(const Board& board, Alphabet alphabet) {
    return least_height / most_fill(board, alphabet);
}

std::optional<Rect> box_in_sight(const BoardFrame& frame, Cell cell) {
    const auto [first, last] = frame.cells_in_sight(-1);
    const bool is_cut = frame.window() && !(Range{first.row, last.row}.contains(cell.row) &&
                                            Range{first.col, last.col}.contains(cell.col));
    return is_cut || !BoardFrame::can_show(frame.size()) ? std::nullopt
                                                         : std::optional(frame.box_of(cell));
}

std::optional<Rect> BoardPicture::window() const {
    if (settled < 1 && (frame.window() || earlier_frame.window())) {
        return mix(paper_of(earlier_frame), paper_of(frame), settled);
    }
    return frame.window();
}

Point BoardPicture::center_of(Cell cell) const {
    return settled < 1
               ? mix(earlier_frame.center_of(transposed(cell)), frame.center_of(cell), settled)
               : frame.center_of(cell);
}

float BoardPicture::cell_size() const {
    return settled < 1 ? std::lerp(earlier_frame.cell_size(), frame.cell_size(), settled)
                       : frame.cell_size();
}

void BoardPicture::draw_paper(Canvas& canvas) const {
    const Rect sheet =
        settled < 1 ? mix(paper_of(earlier_frame), paper_of(frame), settled) : paper_of(frame);
    if (std::ranges::all_of(board, [](const auto& symbol) { return symbol.has_value(); })) {
        // Symbols pass through a window's corners, so those are tighter.
        wonderland::draw_paper(canvas, sheet,
                               std::min(window() ? radius::key : radius::panel, cell_size() / 2));
        return;
    }
    if (window()) {
        canvas.box(sheet, radius::key,
                   mix(canvas.theme().panel, canvas.theme().shadow, hole_shade));
    }
    // Each cell gets a patch of paper that merges with its neighbors'. Larger patches go under
    // those as an edge, because paper is hardly brighter than a light sky.
    const float margin = cell_size() * BoardFrame::margin;
    const auto draw_patch = [&](Cell cell, float rim, Color color) {
        canvas.box(Rect::around(center_of(cell), cell_size(), cell_size()).inset(-rim), rim, color);
    };
    for_each_shown(*this, [&](Cell cell) {
        if (is_on_edge(board, cell)) {
            draw_patch(cell, margin + stroke::thin, canvas.theme().edge);
        }
    });
    for_each_shown(*this, [&](Cell cell) { draw_patch(cell, margin, canvas.theme().paper); });
}

void BoardPicture::draw_hover(Canvas& canvas, Cell cell) const {
    canvas.disc(frame.center_of(cell), frame.capsule_radius(), canvas.theme().ink.faded(0.08F));
}

void BoardPicture::draw_capsule(Canvas& canvas, Line line, Color color, float grown) const {
    constexpr float opacity = 0.82F; // Lets a capsule that it crosses show through.
    const float swell = 1 + 0.25F * rise_and_fall(grown);
    canvas.capsule(center_of(line.start), center_of(line.last()), frame.capsule_radius() * swell,
                   color.faded(opacity));
    // The rim tells capsules from the paper and from each other where their hues don't.
    canvas.capsule_outline(center_of(line.start), center_of(line.last()),
                           frame.capsule_radius() * swell, stroke::thin,
                           mix(color, canvas.theme().ink, rim_shade));
}

void BoardPicture::draw_ribbon(Canvas& canvas, std::span<const Cell> path, Color color,
                               float grown) const {
    constexpr float slimness = 0.88F; // Leaves paper between stretches that lie side by side.
    const float reach = frame.capsule_radius() * slimness * (1 + 0.25F * rise_and_fall(grown));
    const auto draw_stretches = [&](float radius, Color paint) {
        for (int index = 0; index < count_of(path); ++index) {
            canvas.capsule(center_of(path[std::max(index - 1, 0)]), center_of(path[index]), radius,
                           paint);
        }
    };
    draw_stretches(reach, mix(color, canvas.theme().ink, 2 * rim_shade));
    draw_stretches(reach - stroke::thin, color);
}

void BoardPicture::draw_symbols(Canvas& canvas) const {
    const float side = frame.cell_size();
    // On a large board, symbols fill more of their small cells.
    const float fill = canvas.viewport().roomy(std::clamp(readable_height / side, 1.0F, fullest));
    const float height = side * std::min(fill, most_fill(board, alphabet));
    for_each_shown(*this, [&](Cell cell) {
        draw_symbol(canvas, spell(*board[cell], alphabet),
                    Rect::around(center_of(cell), side, height), canvas.theme().ink,
                    cell_size() / side);
    });
}

void BoardPicture::draw_way_out(Canvas& canvas, Line line) const {
    const Theme& theme = canvas.theme();
    const Point start = center_of(line.start);
    canvas.ring(start, frame.capsule_radius(), stroke::thin, theme.ink);
    if (line.length > 1) {
        const Point between = mix(start, center_of(line.at(1)), 0.5F);
        const float size = cell_size() * 0.16F;
        canvas.disc(between, size, theme.ink);
        draw_arrow(canvas, between, size * 1.3F, line.direction, theme.highlight());
    }
}

} // namespace wonderland
