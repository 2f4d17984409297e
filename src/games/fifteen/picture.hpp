#pragma once

#include "engine/games/fifteen/play.hpp"
#include "ui/board/drawing.hpp"
#include "ui/board/upright.hpp"
#include "ui/widgets/outfit.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

namespace wonderland {

/// Draws Fifteen, all of it white on one black panel. A number is told to be Player One's by a
/// circle around it, and Player Two's by a square. Each player's unplayed numbers wait in a tray.
class FifteenPicture {
public:
    enum class Token {
        plain,
        next,  ///< Filled in.
        ghost, ///< Where it would go.
    };

    static constexpr float token_size = 0.74F; ///< In cells.

    // How much white there is in each gray.
    static constexpr float dark_gray = 0.22F;
    static constexpr float middle_gray = 0.42F;
    static constexpr float light_gray = 0.65F;

    static Color gray(const Theme& theme, float chalk) {
        return mix(theme.slate, theme.chalk, chalk);
    }

    explicit FifteenPicture(const FifteenPlay& state) : state_(state) {}

    /// The message stands at the top, over its detail.
    void arrange(const Viewport& viewport, Rect area, std::string message, std::string detail) {
        message_words_ = std::move(message);
        detail_words_ = std::move(detail);
        panel_ = area;
        const bool is_upright = viewport.is_upright();
        const auto roomy = [&](float height) {
            return is_upright ? sparing(viewport, height) : viewport.roomy(height);
        };
        Rect rest = area.inset(is_upright ? space::s : space::m);
        message_ = rest.cut_top(roomy(is_upright ? space::xl : type::title + space::xs));
        detail_ = rest.cut_top(roomy(type::label + space::xs), space::xs);
        footer_ = rest.cut_bottom(roomy(footer_height), space::s);
        if (is_upright) {
            const Rect row = rest.cut_top(roomy(low_tray_height), space::xs);
            trays_ = {row.column(0, 2, space::s), row.column(1, 2, space::s)};
        } else {
            const float width = std::min(viewport.roomy(tray_width), rest.w * tray_share);
            trays_ = {rest.cut_left(width, space::xs), rest.cut_right(width, space::xs)};
        }

        const float cell = std::min(rest.w / board_extent.x, rest.h / board_extent.y);
        const Rect board = rest.at_most(rest.w, cell * board_extent.y).cut_top(cell * sheet_extent);
        frame_ = BoardFrame(FifteenPosition::size, board);
    }

    [[nodiscard]] const BoardFrame& frame() const { return frame_; }
    /// The row below the grid, which is left for the view to fill.
    [[nodiscard]] Rect footer() const { return footer_; }

    /// The panel and all around the grid: the message and the trays.
    void draw_surround(Canvas& canvas) const {
        draw_trim(canvas, panel_, radius::panel, canvas.viewport().outfit.skin);
        draw_edged_box(canvas, panel_, radius::panel, canvas.theme().slate);
        const Color chalk = canvas.theme().chalk;
        draw_text(canvas, message_words_, message_,
                  {state_.is_over() ? type::title : type::heading, chalk});
        draw_text(canvas, detail_words_, detail_, {type::body, chalk});
        draw_tray(canvas, FifteenSide::one, trays_[0]);
        draw_tray(canvas, FifteenSide::two, trays_[1]);
    }

    /// A band behind a line's cells, along the first `reach` of its length.
    void draw_band(Canvas& canvas, Line line, float reach) const {
        const Point from = frame_.center_of(line.start);
        canvas.capsule(from, mix(from, frame_.center_of(line.last()), reach),
                       frame_.cell_size() * band_radius, gray(canvas.theme(), 1.5F * dark_gray));
    }

    /// The grid's lines, and each row's, column's and diagonal's sum beyond its end.
    void draw_grid(Canvas& canvas) const {
        const Color chalk = canvas.theme().chalk;
        const Rect grid = frame_.box_of({1, 1}).scaled(to_float(FifteenPosition::size.cols));
        canvas.outline(grid, radius::control, stroke::bold, chalk);
        for (const float share : {1.0F / 3, 2.0F / 3}) {
            canvas.capsule(grid.at(share, 0), grid.at(share, 1), stroke::bold / 2, chalk);
            canvas.capsule(grid.at(0, share), grid.at(1, share), stroke::bold / 2, chalk);
        }
        for (const Line line : FifteenPosition::lines) {
            draw_sum(canvas, line);
        }
    }

    static void draw_token(Canvas& canvas, Rect box, int number, Token token, float zoom = 1) {
        const Theme& theme = canvas.theme();
        const bool is_round = fifteen_owner_of(number) == FifteenSide::one;
        const Rect shape = box.scaled(zoom * (is_round ? 1 : 0.9F));
        const float corner = shape.w * (is_round ? 0.5F : 0.08F);
        if (token == Token::plain) {
            canvas.outline(shape, corner, stroke::bold, theme.chalk);
        } else {
            canvas.box(shape, corner, token == Token::next ? theme.chalk : gray(theme, dark_gray));
        }
        draw_symbol(canvas, std::to_string(number), box.scaled(token_zoom),
                    token == Token::next ? theme.slate : theme.chalk, zoom);
    }

private:
    static constexpr float tray_width = 150;
    static constexpr float tray_share = 0.18F;
    static constexpr float low_tray_height = 72;
    static constexpr int tray_rows = 5;
    static constexpr float largest_token = 54;
    static constexpr float footer_height = 44;

    // In cells.
    /// The frame's sheet, and the sums at either side of it and below it.
    static constexpr Point board_extent{4.6F, 4.05F};
    static constexpr float sheet_extent = 3.5F;
    static constexpr float sum_size = 0.46F;
    static constexpr float band_radius = 0.47F;

    /// A symbol fills about half of its box, which is too little for a sum or a token.
    static constexpr float sum_zoom = 1.35F;
    static constexpr float token_zoom = 1.25F;

    [[nodiscard]] std::string_view player_of(FifteenSide side) const {
        if (state_.is_computer(side)) {
            return "Computer";
        }
        if (state_.is_computer(opposite(side))) {
            return "You";
        }
        return side == FifteenSide::one ? "Odds" : "Evens";
    }

    /// Large text has room for only a short word.
    void draw_name(Canvas& canvas, FifteenSide side, Rect box) const {
        const Color chalk = canvas.theme().chalk;
        if (canvas.viewport().is_upright()) {
            draw_text(canvas, phrase("{}: {}", name_of(side), player_of(side)), box,
                      {type::caption, chalk});
        } else if (canvas.viewport().has_large_text()) {
            draw_text(canvas, state_.is_computer(side) ? "CPU" : player_of(side), box,
                      {type::body, chalk});
        } else {
            draw_text(canvas, name_of(side), box.row(0, 2, 0), {type::body, chalk});
            draw_text(canvas, player_of(side), box.row(1, 2, 0), {type::caption, chalk});
        }
    }

    void draw_tray(Canvas& canvas, FifteenSide side, Rect tray) const {
        const Theme& theme = canvas.theme();
        const FifteenPosition& position = state_.position();
        const bool has_turn = !state_.is_over() && position.mover() == side;
        const bool stands_out = has_turn || state_.winner() == side;
        canvas.outline(tray, radius::control, stands_out ? stroke::bold : stroke::thin,
                       stands_out ? theme.chalk : gray(theme, middle_gray));
        const bool lies_flat = canvas.viewport().is_upright();
        tray = tray.inset(space::xs + space::hair, lies_flat ? space::xs : space::s);
        draw_name(canvas, side,
                  lies_flat ? tray.cut_top(tray.h / 3) : tray.cut_top(2 * type::label, space::s));

        // Player Two's numbers stand half a place further on, so that the turns zigzag.
        const Rect first = lies_flat ? tray.column(0, tray_rows, 0) : tray.row(0, tray_rows, 0);
        const Point step = lies_flat ? Point{first.w / 2, 0} : Point{0, first.h / 2};
        const float size = std::min({first.w - (lies_flat ? space::xs : 0),
                                     first.h - (lies_flat ? space::xs : space::s), largest_token});
        for (int number = 1; number <= FifteenPosition::size.area(); ++number) {
            if (fifteen_owner_of(number) != side) {
                continue;
            }
            const Rect box = first.moved(step * to_float(number - 1)).at_most(size, size);
            if (number <= position.placed()) {
                canvas.disc(box.center(), space::xs, gray(theme, middle_gray));
            } else {
                const bool is_next = has_turn && number == position.next_number();
                draw_token(canvas, box, number, is_next ? Token::next : Token::plain);
            }
        }
    }

    void draw_sum(Canvas& canvas, Line line) const {
        const FifteenPosition& position = state_.position();
        const Theme& theme = canvas.theme();
        const Point last = frame_.center_of(line.last());
        const Point beyond = frame_.center_of(line.at(line.length));
        const float side = frame_.cell_size() * sum_size;
        const Rect box = Rect::around(mix(last, beyond, 1.04F), side, side);
        draw_arrow(canvas, mix(last, beyond, 0.67F), side * 0.36F, line.direction,
                   gray(theme, light_gray));
        if (position.wins(line)) {
            canvas.box(box, side / 4, theme.chalk);
        }
        draw_symbol(canvas, std::to_string(position.sum(line)), box.scaled(sum_zoom),
                    position.wins(line) ? theme.slate : theme.chalk);
    }

    const FifteenPlay& state_;
    std::string message_words_;
    std::string detail_words_;
    Rect panel_;
    Rect message_;
    Rect detail_;
    std::array<Rect, 2> trays_; ///< In the order of `FifteenSide`.
    BoardFrame frame_;
    Rect footer_;
};

} // namespace wonderland
