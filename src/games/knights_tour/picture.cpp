#include "games/knights_tour/picture.hpp"

#include <algorithm>
#include <array>
#include <string>

namespace wonderland {
namespace {

// In squares.
constexpr float waypoint_side = 0.68F;
constexpr float step_radius = 0.31F;
/// The box of the number on a waypoint or a step. A symbol fills about half of it.
constexpr float numeral = 0.76F;
constexpr float move_ring = 0.25F;
constexpr float pip = 0.043F;
constexpr float line_width = 0.03F;
constexpr float corner = 0.14F;
constexpr float badge = 0.17F;
constexpr float star = 0.52F;

constexpr float dark_tint = 0.42F;
/// The path is bold for this many hops behind the knight, and faint before them.
constexpr int fresh_hops = 3;

class BoardPainter {
public:
    BoardPainter(Canvas& canvas, const BoardFrame& frame, const TourState& state)
        : canvas_(canvas), theme_(canvas.theme()), frame_(frame), state_(state),
          walk_(state.walk()), side_(frame.cell_size()),
          line_(std::max(side_ * line_width, stroke::thin / 2)) {}

    void paint(std::optional<Cell> hovered) {
        draw_paper(canvas_, frame_.sheet(), std::min(radius::panel, side_ / 4));
        const Color dark = mix(theme_.paper, theme_.accent(Accent::violet), dark_tint);
        for (const Cell square : CellsOf{frame_.size()}) {
            if ((square.row + square.col) % 2 == 1) {
                canvas_.box(frame_.box_of(square), side_ * corner / 2, dark);
            }
        }
        if (hovered && (walk_.is_legal(*hovered) || walk_.step_on(*hovered) != 0)) {
            canvas_.box(frame_.box_of(*hovered), side_ * corner, theme_.ink.faded(0.14F));
        }
        paint_path();
        const auto [first, last] = frame_.cells_in_sight();
        for (int row = first.row; row <= last.row; ++row) {
            for (int col = first.col; col <= last.col; ++col) {
                paint_square({row, col});
            }
        }
        if (const auto dead_end = walk_.dead_end()) {
            paint_dead_end(dead_end->square);
            if (dead_end->other) {
                paint_dead_end(*dead_end->other);
            }
        }
        if (const TourHint* hint = state_.shown_hint()) {
            paint_hint(*hint);
        }
    }

private:
    /// If so, a mark goes in its corner, so that the number can still be read.
    [[nodiscard]] bool has_number(Cell square) const {
        return walk_.step_on(square) != 0 || walk_.board().numbers()[square] != 0;
    }

    void paint_path() {
        const TourPath& path = walk_.path();
        for (int index = 1; index < walk_.step(); ++index) {
            const bool is_bold = walk_.is_complete() || index >= walk_.step() - fresh_hops;
            canvas_.capsule(frame_.center_of(path[index - 1]), frame_.center_of(path[index]),
                            is_bold ? line_ * 0.7F : line_ / 2,
                            theme_.ink.faded(is_bold ? 0.7F : 0.26F));
        }
    }

    void paint_square(Cell square) {
        const Rect box = frame_.box_of(square);
        const int step = walk_.step_on(square);
        const int number = walk_.board().numbers()[square];
        if (step != 0 && step == walk_.step()) {
            canvas_.box(box.scaled(0.94F), side_ * corner, theme_.accent(Accent::teal));
        } else if (number != 0) {
            paint_waypoint(square, number);
        } else if (step != 0) {
            canvas_.disc(box.center(), side_ * step_radius, theme_.accent(Accent::teal));
            paint_number(square, step);
        } else if (walk_.is_legal(square)) {
            paint_move(square);
        }
    }

    void paint_number(Cell square, int number) {
        draw_symbol(canvas_, std::to_string(number), frame_.box_of(square).scaled(numeral),
                    theme_.ink);
    }

    void paint_waypoint(Cell square, int number) {
        const Rect box = frame_.box_of(square).scaled(waypoint_side);
        if (walk_.step_on(square) != 0) {
            const Rect passed = frame_.box_of(square).scaled(2 * step_radius);
            canvas_.box(passed, side_ * corner / 2, theme_.accent(Accent::teal));
            paint_number(square, number);
            return;
        }
        const bool is_next = walk_.board().waypoint_after(walk_.step()) == number;
        canvas_.box(box, side_ * corner, theme_.accent(is_next ? Accent::orange : Accent::yellow));
        canvas_.outline(box, side_ * corner, is_next ? line_ * 2 : line_ * 0.7F, theme_.ink);
        paint_number(square, number);
        if (is_next) {
            paint_flag(box);
        }
        if (walk_.is_legal(square)) {
            const Point center = box.at(1, 1) - Point{line_, line_};
            paint_ring(center, side_ * badge * 0.8F);
            canvas_.disc(center, side_ * pip * 1.4F, theme_.ink);
        }
    }

    void paint_flag(Rect box) {
        const std::array pennant{box.at(0, -0.24F), box.at(0.6F, -0.04F), box.at(0, 0.18F)};
        canvas_.polygon(pennant, theme_.accent(Accent::pink));
        canvas_.capsule(pennant[0], pennant[1], line_ / 2, theme_.ink);
        canvas_.capsule(pennant[1], pennant[2], line_ / 2, theme_.ink);
        canvas_.capsule(pennant[0], box.at(0, 0.3F), line_, theme_.ink);
    }

    void paint_ring(Point center, float reach) {
        canvas_.disc(center, reach, theme_.accent(Accent::lime));
        canvas_.ring(center, reach, line_, theme_.ink);
    }

    /// On an open board it has a pip for each exit, since that is what the player goes by.
    void paint_move(Cell square) {
        const Point center = frame_.center_of(square);
        paint_ring(center, side_ * move_ring);
        if (!state_.puzzle().is_open()) {
            canvas_.disc(center, side_ * pip * 2, theme_.ink);
            return;
        }
        const int exits = walk_.exits(square);
        const float spread = exits > 1 ? side_ * move_ring * 0.55F : 0;
        for (int exit = 0; exit < exits; ++exit) {
            canvas_.disc(center + heading(full_turn * to_float(exit) / to_float(exits)) * spread,
                         side_ * pip, theme_.ink);
        }
    }

    void paint_dead_end(Cell square) {
        const Rect box = frame_.box_of(square).scaled(0.92F);
        canvas_.outline(box, side_ * corner, line_ * 3, theme_.ink);
        canvas_.outline(box, side_ * corner, line_ * 1.6F, theme_.paints[0]);
        const bool is_bare = !has_number(square);
        const Point center = is_bare ? box.center() : box.at(0.92F, 0.08F);
        const float reach = side_ * (is_bare ? step_radius : badge);
        canvas_.disc(center, reach, theme_.paints[0]);
        canvas_.ring(center, reach, line_, theme_.ink);
        draw_symbol(canvas_, "!", Rect::around(center, reach * 2.6F, reach * 2.6F), theme_.ink);
    }

    void paint_hint(const TourHint& hint) {
        for (const Cell square : hint.crossed) {
            const Point center = frame_.center_of(square);
            canvas_.disc(center, side_ * move_ring + line_, theme_.paints[0]);
            draw_cross(canvas_, center, side_ * move_ring * 1.3F, theme_.ink);
        }
        if (!hint.star) {
            return;
        }
        const bool is_bare = !has_number(*hint.star);
        const Rect box = frame_.box_of(*hint.star);
        const Point center = is_bare ? box.center() : box.at(0.8F, 0.2F);
        const float size = side_ * star * (is_bare ? 1 : 0.65F);
        canvas_.disc(center, size * 0.62F, theme_.ink);
        draw_star(canvas_, center, size, theme_.accent(Accent::yellow));
    }

    Canvas& canvas_;
    const Theme& theme_;
    const BoardFrame& frame_;
    const TourState& state_;
    const TourWalk& walk_;
    float side_;
    float line_;
};

} // namespace

void draw_tour_board(Canvas& canvas, const BoardFrame& frame, const TourState& state,
                     std::optional<Cell> hovered) {
    BoardPainter(canvas, frame, state).paint(hovered);
}

} // namespace wonderland
