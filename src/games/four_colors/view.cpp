#include "games/fill/view.hpp"

#include "engine/games/four_colors/waves.hpp"
#include "games/four_colors/editor.hpp"
#include "ui/board/paint_tile.hpp"

namespace wonderland {
namespace {

constexpr float aside_share = 0.7F;
constexpr float mark_share = 0.88F;

void draw_tile(Canvas& canvas, Rect box, int value, FillStyle::Tile tile, float zoom) {
    draw_paint_tile(canvas, box.scaled(tile == FillStyle::Tile::aside ? aside_share : 1),
                    four_colors_letters[value - 1],
                    tile == FillStyle::Tile::ghost ? FillStyle::ghost_opacity : 1, zoom);
}

void draw_mark(Canvas& canvas, Rect box, int value) {
    draw_paint_tile(canvas, box.scaled(mark_share), four_colors_letters[value - 1]);
}

constexpr FillStyle style{.draw_tile = draw_tile, .draw_mark = draw_mark};

} // namespace

const Attraction four_colors_attraction{
    .game = &four_colors,
    .accent = Accent::pink,
    .ride = Ride::big_top,
    .sign = "R G B Y",
    .blurb = "Paint so that no neighbors match",
    .how_to_play = "Paint every blank so that no two that share a border match. A blank that "
                   "touches three colors must take the fourth.",
    .make_view = [](const GameState& state,
                    Audience audience) { return make_fill_view(state, audience, style); },
    .make_editor = grid_editor<describe_four_colors>,
};

} // namespace wonderland
