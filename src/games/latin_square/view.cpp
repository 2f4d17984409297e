#include "games/fill/view.hpp"

#include "games/latin_square/editor.hpp"
#include "ui/render/text.hpp"

#include <string>

namespace wonderland {
namespace {

constexpr float corner_share = 0.2F;
constexpr float given_tint = 0.6F;
/// A symbol fills about half of its box, which is too little on a small tile or for a mark.
constexpr float given_zoom = 1.2F;
constexpr float entry_zoom = 1.5F;
constexpr float mark_zoom = 1.75F;

void draw_tile(Canvas& canvas, Rect box, int value, FillStyle::Tile tile, float zoom) {
    const Theme& theme = canvas.theme();
    const bool is_given = tile == FillStyle::Tile::given;
    const Color color = is_given ? mix(theme.paper, theme.accent(Accent::violet), given_tint)
                                 : theme.accent(Accent::teal);
    const float opacity = tile == FillStyle::Tile::ghost ? FillStyle::ghost_opacity : 1;
    if (tile != FillStyle::Tile::aside) {
        canvas.box(box.scaled(zoom), box.h * zoom * corner_share, color.faded(opacity));
    }
    draw_symbol(canvas, std::to_string(value),
                box.scaled(is_given || tile == FillStyle::Tile::aside ? given_zoom : entry_zoom),
                theme.ink, zoom);
}

void draw_mark(Canvas& canvas, Rect box, int value) {
    draw_symbol(canvas, std::to_string(value), box.scaled(mark_zoom), canvas.theme().ink);
}

constexpr FillStyle style{.draw_tile = draw_tile, .draw_mark = draw_mark, .counts_down = true};

} // namespace

const Attraction latin_square_attraction{
    .game = &latin_square,
    .accent = Accent::teal,
    .ride = Ride::castle,
    .sign = "1 ? 3",
    .blurb = "Each number once in every line",
    .how_to_play = "Put each number once in every row and column.",
    .make_view = [](const GameState& state,
                    Audience audience) { return make_fill_view(state, audience, style); },
    .make_editor = grid_editor<describe_latin_square>,
};

} // namespace wonderland
