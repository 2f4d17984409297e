#include "scenes/park/park_layout.hpp"

#include "ui/render/theme.hpp"

namespace wonderland {
namespace {

constexpr float back_row_share = 0.545F;
constexpr float gate_share = 0.235F;
constexpr float large_gate_share = 0.25F;
constexpr Point card_size{380, 60};
constexpr float pill_height = 44;
constexpr float player_width = 180;
constexpr float stars_width = 104;
constexpr float more_width = 140;

/// Four rows of four, where the gate takes the middle of the last two. With large text there are
/// two rows of two, and then the gate.
ParkLayout upright_park(const Viewport& viewport, int ride_count) {
    const bool is_large = viewport.has_large_text();
    const int columns = is_large ? 2 : 4;
    const int rows = is_large ? 3 : 4;
    Rect stage = viewport.stage();

    ParkLayout layout;
    layout.title = stage.cut_top(extent::fingertip, space::s);
    layout.player = layout.title.cut_right(extent::fingertip, space::s);
    layout.stars = layout.title.cut_right(stars_width, space::s);
    layout.next_step = stage.cut_bottom(viewport.roomy(card_size.y), space::s);
    layout.daily = stage.cut_bottom(viewport.roomy(card_size.y), space::s);

    stage = stage.inset(-space::s, 0);
    const auto plot = [&](int row, int column) {
        return stage.row(row, rows, 0).column(column, columns, 0);
    };
    for (int index = 0; index < 2 * columns; ++index) {
        layout.rides.push_back(plot(index / columns, index % columns));
    }
    layout.gate = plot(2, is_large ? 0 : 1);
    if (!is_large) {
        layout.gate.w *= 2;
        layout.gate.h *= 2;
        layout.rides.insert(layout.rides.end(), {plot(2, 0), plot(2, 3), plot(3, 0)});
    }
    const Rect last = plot(rows - 1, columns - 1);
    if (ride_count > static_cast<int>(layout.rides.size()) + 1) {
        layout.more = last.inset(space::s, 0).cut_bottom(viewport.control());
    } else {
        layout.rides.push_back(last);
    }
    return layout;
}

} // namespace

ParkLayout ParkLayout::of(const Viewport& viewport, int ride_count) {
    if (viewport.is_upright()) {
        return upright_park(viewport, ride_count);
    }
    const bool is_large = viewport.has_large_text();
    const int at_back = is_large ? 4 : 6;
    const int to_a_side = is_large ? 1 : 3;

    // No lights hang over this screen, so it starts higher than others.
    Rect stage = viewport.stage().inset(-space::m - space::xs, 0);
    stage.cut_top(viewport.banner > 0 ? 0 : -space::m - space::xs);
    ParkLayout layout;
    layout.title = stage.cut_top(viewport.roomy(pill_height)).inset(space::m, 0);
    layout.player = layout.title.cut_right(viewport.roomy(player_width), space::m);
    layout.stars = layout.title.cut_right(viewport.roomy(stars_width), space::m);
    stage.cut_top(is_large ? space::s : space::hair);
    layout.caption = stage.cut_top(viewport.roomy(type::heading)).inset(space::m, 0);
    if (ride_count > at_back + 2 * to_a_side) {
        layout.more = layout.caption.cut_right(viewport.roomy(more_width), space::m);
    }

    const float gate_width = stage.w * (is_large ? large_gate_share : gate_share);
    const float side_width = (stage.w - gate_width) / 2;
    Rect cards = stage.cut_bottom(viewport.roomy(card_size.y), space::m - space::xs);
    const Rect back = stage.cut_top(stage.h * back_row_share);
    for (int index = 0; index < at_back; ++index) {
        layout.rides.push_back(back.column(index, at_back, 0));
    }
    for (const Rect side : {stage.cut_left(side_width), stage.cut_right(side_width)}) {
        for (int index = 0; index < to_a_side; ++index) {
            layout.rides.push_back(side.column(index, to_a_side, 0));
        }
    }
    layout.gate = {stage.x, stage.y, stage.w, cards.bottom() - stage.y};
    const auto card_in = [&](Rect side) {
        return side.inset(space::m - space::xs, 0).at_most(viewport.roomy(card_size.x), side.h);
    };
    layout.next_step = card_in(cards.cut_left(side_width));
    layout.daily = card_in(cards.cut_right(side_width));
    return layout;
}

} // namespace wonderland
