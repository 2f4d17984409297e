#pragma once

#include "engine/games/zero_hunt/state.hpp"
#include "engine/games/zero_hunt/sums.hpp"
#include "ui/board/drawing.hpp"

#include <array>
#include <string>

namespace wonderland {

/// Draws the parts of a Zero Hunt board, for one frame. The view says which, and in what order.
class ZeroPicture {
public:
    ZeroPicture(const ZeroState& state, const BoardFrame& frame)
        : state_(state), board_(state.puzzle().board()), frame_(frame) {}

    /// The least size of cell in which the board's longest number can be read.
    [[nodiscard]] static float readable_cell(const ZeroBoard& board) {
        constexpr float bare = 17;
        constexpr float per_digit = 11;
        return bare + per_digit * to_float(std::to_string(zero_largest_of(board)).size());
    }

    [[nodiscard]] const BoardFrame& frame() const { return frame_; }

    [[nodiscard]] Rect box_of(SubRect rect) const { return frame_.box_of(rect.first, rect.last); }

    [[nodiscard]] Rect box_of(const ZeroRing& ring) const {
        return box_of(ring.rect).inset(
            cells(std::lerp(outermost_ring, innermost_ring, to_float(ring.depth))));
    }

    /// A negative number stands on a disc, so that what can cancel what is seen at a glance.
    void draw_paper(Canvas& canvas) const {
        wonderland::draw_paper(canvas, frame_.sheet(), std::min(radius::panel, cells(0.5F)));
        for (const Cell cell : board_.cells()) {
            if (board_[cell] < 0) {
                canvas.disc(frame_.center_of(cell), cells(negative_disc),
                            canvas.theme().ink.faded(negative_shade));
            }
        }
    }

    void draw_numbers(Canvas& canvas) const {
        const auto [first, last] = frame_.cells_in_sight();
        const Point room =
            number_box * cells(canvas.viewport().has_large_text() ? large_text_growth : 1);
        for (const Cell cell : board_.cells()) {
            if (!SubRect{first, last}.contains(cell)) {
                continue;
            }
            const Rect box = frame_.box_of(cell);
            const bool is_struck = state_.is_struck(cell);
            draw_symbol(canvas, zero_number_text(board_[cell]), box.at_most(room.x, room.y),
                        canvas.theme().ink.faded(is_struck ? struck_opacity : 1));
            if (is_struck) {
                const Rect slash = box.scaled(slash_side);
                canvas.capsule(slash.at(0, 1), slash.at(1, 0), cells(slash_radius),
                               mix(canvas.theme().paints[0], canvas.theme().ink, slash_shade));
            }
        }
    }

    void fill(Canvas& canvas, Rect box, Color color) const {
        canvas.box(box, cells(corner_radius), color);
    }

    /// Filled, and edged with ink: the rectangle that is selected or highlighted.
    void draw_selection(Canvas& canvas, Rect box, Color color) const {
        fill(canvas, box, color);
        canvas.outline(box, cells(corner_radius), std::min(stroke::bold, cells(2 * ring_thickness)),
                       canvas.theme().ink);
    }

    /// `index` is its place in the order of finding, which gives its color and number.
    void draw_ring(Canvas& canvas, Rect box, int index) const {
        // The edge of ink shows on any paper, and shows which of two crossing rings is on top.
        const float edges = std::max(cells(2 * edge_thickness), stroke::thin);
        canvas.outline(box, cells(corner_radius), cells(ring_thickness) + edges,
                       canvas.theme().ink);
        canvas.outline(box, cells(corner_radius), cells(ring_thickness),
                       canvas.theme().accent_at(index));
    }

    void draw_badge(Canvas& canvas, const ZeroRing& ring, int index, float zoom) const {
        const Theme& theme = canvas.theme();
        const Point center = box_of(ring)
                                 .inset(cells(badge_inset * to_float(1 - ring.depth)))
                                 .at(to_float(ring.corner.col), to_float(ring.corner.row));
        if (frame_.within_window(center) != center) {
            return;
        }
        const float size = std::max(cells(badge_radius), smallest_badge);
        canvas.disc(center, (size + cells(edge_thickness)) * zoom, theme.ink);
        canvas.disc(center, size * zoom, theme.accent_at(index));
        const float height = size * badge_number_box;
        draw_symbol(canvas, std::to_string(index + 1), Rect::around(center, 2 * size, height),
                    theme.ink, zoom);
    }

    void draw_hint(Canvas& canvas, SubRect rect) const {
        canvas.box(box_of(rect), 0, canvas.theme().accent(Accent::yellow).faded(hint_glow));
        draw_dotted(canvas, rect);
    }

private:
    // In cells.
    static constexpr float corner_radius = 0.16F;
    static constexpr Point number_box{0.72F, 0.8F};
    static constexpr float negative_disc = 0.33F;
    static constexpr float slash_side = 0.56F;
    static constexpr float slash_radius = 0.028F;
    static constexpr float outermost_ring = 0.055F;
    static constexpr float innermost_ring = 0.2F;
    static constexpr float ring_thickness = 0.04F;
    static constexpr float edge_thickness = 0.011F;
    static constexpr float badge_radius = 0.125F;
    static constexpr float badge_inset = 0.06F;
    static constexpr float dot_radius = 0.028F;
    static constexpr int dots_per_cell = 7;

    static constexpr float smallest_badge = 9;
    static constexpr float negative_shade = 0.09F;
    static constexpr float large_text_growth = 1.2F;
    static constexpr float struck_opacity = 0.65F;
    static constexpr float slash_shade = 0.3F;
    static constexpr float hint_glow = 0.4F;
    /// A symbol fills little more than half of its box.
    static constexpr float badge_number_box = 3;

    [[nodiscard]] float cells(float share) const { return frame_.cell_size() * share; }

    void draw_dotted(Canvas& canvas, SubRect rect) const {
        const Rect box = box_of(rect);
        const std::array corners{box.at(0, 0), box.at(1, 0), box.at(1, 1), box.at(0, 1),
                                 box.at(0, 0)};
        for (int side = 0; side + 1 < count_of(corners); ++side) {
            const int dots = dots_per_cell * (side % 2 == 0 ? rect.size().cols : rect.size().rows);
            for (int dot = 0; dot < dots; ++dot) {
                canvas.disc(mix(corners[side], corners[side + 1], to_float(dot) / to_float(dots)),
                            cells(dot_radius), canvas.theme().ink);
            }
        }
    }

    const ZeroState& state_;
    const ZeroBoard& board_;
    BoardFrame frame_;
};

} // namespace wonderland
