#include "games/fifteen/slate.hpp"

#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/icons.hpp"

#include <algorithm>
#include <chrono>
#include <string>
#include <string_view>

namespace wonderland {
namespace {

constexpr float hand_width = 150;
constexpr float hand_share = 0.18F;
constexpr int longest_hand = 5;
constexpr float largest_token = 54;
constexpr float countdown_height = 44;
constexpr float seconds_width = 76;
constexpr Millis running_out{5000};

// In cells.
/// The frame's sheet, and the sums at either side of it and below it.
constexpr Point board_extent{4.6F, 4.05F};
constexpr float sheet_extent = 3.5F;
constexpr float sum_size = 0.46F;
constexpr float band_radius = 0.47F;

/// A symbol fills about half of its box, which is too little for a sum or a token.
constexpr float sum_zoom = 1.35F;
constexpr float token_zoom = 1.25F;

// How much chalk there is in each gray.
constexpr float smudge = 0.22F;
constexpr float trace = 0.42F;
constexpr float dust = 0.65F;

Color gray(const Theme& theme, float chalk) {
    return mix(theme.slate, theme.chalk, chalk);
}

Rect cut_name(const Viewport& viewport, Rect& hand) {
    hand = hand.inset(space::xs + space::hair, space::s);
    return hand.cut_top(2 * viewport.roomy(type::label), space::s);
}

std::string_view player_of(const FifteenState& state, FifteenSide side) {
    if (!state.computer()) {
        return side == FifteenSide::one ? "Odds" : "Evens";
    }
    return state.is_computer(side) ? "Computer" : "You";
}

void draw_hand(Canvas& canvas, const FifteenLayout& layout, const FifteenState& state,
               FifteenSide side) {
    const Theme& theme = canvas.theme();
    const FifteenPosition& position = state.position();
    const bool has_turn = !state.is_over() && position.mover() == side;
    const bool stands_out = has_turn || state.winner() == side;
    Rect hand = layout.hands[static_cast<std::size_t>(side)];
    canvas.outline(hand, radius::control, stands_out ? stroke::bold : stroke::thin,
                   stands_out ? theme.chalk : gray(theme, trace));
    const Rect name = cut_name(canvas.viewport(), hand);
    draw_text(canvas, name_of(side), name.row(0, 2, 0), {type::body, theme.chalk});
    draw_text(canvas, player_of(state, side), name.row(1, 2, 0), {type::caption, theme.chalk});

    for (int number = 1; number <= FifteenPosition::size.area(); ++number) {
        if (fifteen_owner_of(number) != side) {
            continue;
        }
        const Rect box = layout.rest_of(canvas.viewport(), number);
        if (number <= position.placed()) {
            canvas.disc(box.center(), space::xs, gray(theme, trace));
        } else {
            const bool is_next = has_turn && number == position.next_number();
            draw_fifteen_token(canvas, box, number,
                               is_next ? FifteenToken::next : FifteenToken::plain);
        }
    }
}

void draw_message(Canvas& canvas, const FifteenLayout& layout, const FifteenState& state) {
    const FifteenPosition& position = state.position();
    const bool is_one = position.mover() == FifteenSide::one;
    const Color chalk = canvas.theme().chalk;
    const auto draw_detail = [&](std::string_view words) {
        draw_text(canvas, words, layout.detail, {type::body, chalk});
    };
    const std::string_view turn = is_one ? "Player One's turn" : "Player Two's turn";
    draw_text(canvas, state.is_over() ? state.message() : turn, layout.message,
              {state.is_over() ? type::title : type::heading, chalk});

    const auto& lines = FifteenPosition::lines;
    const auto* won = std::ranges::find_if(lines, [&](Line line) { return position.wins(line); });
    if (won != lines.end()) {
        draw_detail(phrase("{} + {} + {} = {}", position[won->at(0)], position[won->at(1)],
                           position[won->at(2)], FifteenPosition::goal));
    } else if (state.timed_out()) {
        draw_detail(is_one ? "Player One ran out of time" : "Player Two ran out of time");
    } else if (state.is_over()) {
        draw_detail("The grid is full, and no line makes 15");
    } else if (state.awaits_move()) {
        draw_detail(phrase("Place the {}", position.next_number()));
    } else {
        draw_detail("The computer is thinking…");
    }
}

void draw_countdown(Canvas& canvas, Rect box, Millis left) {
    const Theme& theme = canvas.theme();
    const Rect figure = box.cut_left(canvas.viewport().roomy(seconds_width), space::m);
    const bool is_urgent = left <= running_out;
    if (is_urgent) {
        canvas.box(figure, radius::control, theme.chalk);
    }
    draw_text(canvas, std::to_string(std::chrono::ceil<std::chrono::seconds>(left).count()), figure,
              {type::heading, is_urgent ? theme.slate : theme.chalk, Align::center, Face::timer});

    Rect bar = box.at_most(box.w, extent::bar);
    canvas.box(bar, bar.h / 2, gray(theme, smudge));
    if (left > Millis{0}) {
        bar.w = std::max(bar.w * progress(left, FifteenState::turn_time), bar.h);
        canvas.box(bar, bar.h / 2, theme.chalk);
    }
}

void draw_sum(Canvas& canvas, const BoardFrame& frame, const FifteenPosition& position, Line line) {
    const Theme& theme = canvas.theme();
    const Point last = frame.center_of(line.last());
    const Point beyond = frame.center_of(line.at(line.length));
    const float side = frame.cell_size() * sum_size;
    const Rect box = Rect::around(mix(last, beyond, 1.04F), side, side);
    draw_arrow(canvas, mix(last, beyond, 0.67F), side * 0.36F, line.direction, gray(theme, dust));
    if (position.wins(line)) {
        canvas.box(box, side / 4, theme.chalk);
    }
    draw_symbol(canvas, std::to_string(position.sum(line)), box.scaled(sum_zoom),
                position.wins(line) ? theme.slate : theme.chalk);
}

} // namespace

FifteenLayout FifteenLayout::of(const Viewport& viewport, Rect area) {
    FifteenLayout layout{.slate = area};
    Rect rest = area.inset(space::m);
    layout.message = rest.cut_top(viewport.roomy(type::title + space::xs));
    layout.detail = rest.cut_top(viewport.roomy(type::label + space::xs), space::xs);
    layout.countdown = rest.cut_bottom(viewport.roomy(countdown_height), space::s);
    const float width = std::min(viewport.roomy(hand_width), rest.w * hand_share);
    layout.hands = {rest.cut_left(width, space::xs), rest.cut_right(width, space::xs)};

    const float cell = std::min(rest.w / board_extent.x, rest.h / board_extent.y);
    const Rect board = rest.at_most(rest.w, cell * board_extent.y).cut_top(cell * sheet_extent);
    layout.frame = BoardFrame(FifteenPosition::size, board);
    return layout;
}

Rect FifteenLayout::rest_of(const Viewport& viewport, int number) const {
    Rect hand = hands[static_cast<std::size_t>(fifteen_owner_of(number))];
    cut_name(viewport, hand);
    // Player Two's numbers stand half a step lower, so that the turns zigzag down the slate.
    const Rect row = hand.row(0, longest_hand, 0);
    const float side = std::min({row.w, row.h - space::s, largest_token});
    return row.moved({0, row.h * to_float(number - 1) / 2}).at_most(side, side);
}

void draw_fifteen_token(Canvas& canvas, Rect box, int number, FifteenToken look, float zoom) {
    const Theme& theme = canvas.theme();
    const bool is_round = fifteen_owner_of(number) == FifteenSide::one;
    const Rect shape = box.scaled(zoom * (is_round ? 1 : 0.9F));
    const float corner = shape.w * (is_round ? 0.5F : 0.08F);
    if (look == FifteenToken::plain) {
        canvas.outline(shape, corner, stroke::bold, theme.chalk);
    } else {
        canvas.box(shape, corner, look == FifteenToken::next ? theme.chalk : gray(theme, smudge));
    }
    draw_symbol(canvas, std::to_string(number), box.scaled(token_zoom),
                look == FifteenToken::next ? theme.slate : theme.chalk, zoom);
}

void draw_fifteen_surround(Canvas& canvas, const FifteenLayout& layout, const FifteenState& state,
                           Millis play_time) {
    canvas.box(layout.slate, radius::panel, canvas.theme().slate);
    canvas.outline(layout.slate, radius::panel, 1, canvas.theme().edge);
    draw_message(canvas, layout, state);
    draw_hand(canvas, layout, state, FifteenSide::one);
    draw_hand(canvas, layout, state, FifteenSide::two);
    draw_countdown(canvas, layout.countdown, state.countdown(play_time));
}

void draw_fifteen_grid(Canvas& canvas, const BoardFrame& frame, const FifteenPosition& position) {
    const Color chalk = canvas.theme().chalk;
    const Rect grid = frame.box_of({1, 1}).scaled(to_float(FifteenPosition::size.cols));
    canvas.outline(grid, radius::control, stroke::bold, chalk);
    for (const float share : {1.0F / 3, 2.0F / 3}) {
        canvas.capsule(grid.at(share, 0), grid.at(share, 1), stroke::bold / 2, chalk);
        canvas.capsule(grid.at(0, share), grid.at(1, share), stroke::bold / 2, chalk);
    }
    for (const Line line : FifteenPosition::lines) {
        draw_sum(canvas, frame, position, line);
    }
}

void draw_fifteen_band(Canvas& canvas, const BoardFrame& frame, Line line, float reach) {
    const Point from = frame.center_of(line.start);
    canvas.capsule(from, mix(from, frame.center_of(line.last()), reach),
                   frame.cell_size() * band_radius, gray(canvas.theme(), 1.5F * smudge));
}

} // namespace wonderland
