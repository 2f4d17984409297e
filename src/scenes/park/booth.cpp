#include "scenes/park/booth.hpp"

#include "ui/render/text.hpp"
#include "ui/widgets/widgets.hpp"

namespace wonderland {
namespace {

constexpr float tall_booth = 165;
constexpr float tall_awning = 32;
constexpr float low_awning = 22;
constexpr float sign_height = 44;
constexpr float bar_height = 6;

} // namespace

void draw_booth(Canvas& canvas, Rect box, const Booth& booth, bool focused, float wave) {
    const Theme& theme = canvas.theme();
    const Viewport& viewport = canvas.viewport();
    const Color accent = theme.accent(booth.accent);
    const bool is_tall = box.h >= tall_booth;
    draw_panel(canvas, box);
    if (focused) {
        draw_focus_ring(canvas, box.inset(-space::hair, -space::xs), radius::panel);
    }
    draw_awning(canvas, box.cut_top(is_tall ? tall_awning : low_awning, space::xs), accent);
    Rect rest = box.inset(space::m - space::xs, space::s + space::hair);
    const Point hop{0, -std::sin(std::min(wave * 2, 1.0F) * full_turn / 2) * space::xs};

    Rect words = rest;
    if (is_tall) {
        words = rest.cut_bottom(
            viewport.line(type::label) + viewport.line(type::caption) + space::m, space::xs);
        const bool has_sign = !viewport.has_large_text();
        const float side = has_sign ? std::min(rest.h, rest.w * 0.36F) : rest.h;
        const Rect picture = has_sign ? rest.cut_left(side, space::s) : rest;
        canvas.picture(booth.picture, picture.at_most(side, side).moved(hop));
        if (has_sign) {
            draw_tiles(canvas, rest.at_most(rest.w, sign_height), booth.sign, accent, wave);
        }
    } else {
        const float side = std::min(words.h, words.w * 0.3F);
        canvas.picture(booth.picture,
                       words.cut_left(side, space::m - space::xs).at_most(side, side).moved(hop));
    }

    const Align align = is_tall ? Align::center : Align::left;
    const Rect bar = words.cut_bottom(bar_height, space::xs);
    if (booth.share_cleared) {
        draw_bar(canvas, is_tall ? bar.at_most(bar.w * 0.7F, bar.h) : bar, *booth.share_cleared,
                 accent);
    }
    draw_text(canvas, booth.name, words.cut_top(words.h * 0.58F),
              {is_tall ? type::label + space::xs : type::label, theme.text, align});
    draw_text(canvas, booth.status, words, {type::caption, theme.lettering(accent), align});
}

} // namespace wonderland
