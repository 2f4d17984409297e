#include "games/category_clash/screen.hpp"

#include "engine/base/unicode.hpp"
#include "ui/board/upright.hpp"

#include <algorithm>
#include <array>

namespace wonderland {
namespace {

constexpr float heading_height = 70;
constexpr float title_share = 0.6F;
constexpr float button_width = 180;
constexpr float largest_button_share = 0.48F;
constexpr float badge_size = 40;
constexpr float initial_zoom = 1.2F;

} // namespace

ClashScreen::ClashScreen(const ClashState& state, Audience audience) : StateView(state, audience) {
    for (int seat = 0; seat < state.players(); ++seat) {
        players_.push_back(ClashPlayer::of(state.roster(), seat));
    }
}

Rect ClashScreen::cut_heading_and_footer(Rect& inside, const Viewport& viewport) {
    if (viewport.is_upright()) {
        heading_ = inside.cut_top(sparing(viewport, extent::fingertip), space::s);
        return inside.cut_bottom(extent::fingertip, space::s);
    }
    heading_ = inside.cut_top(viewport.roomy(heading_height), space::m);
    return inside.cut_bottom(viewport.roomy(extent::control), space::m);
}

void ClashScreen::draw_heading(Canvas& canvas, float wave) const {
    const Theme& theme = canvas.theme();
    Rect rest = heading_;
    if (!letter_.empty()) {
        draw_tiles(canvas, rest.cut_left(rest.h, space::m), std::array{std::string_view(letter_)},
                   theme.accent(Accent::violet), wave);
    }
    draw_paragraph(canvas, title_, rest.cut_top(rest.h * title_share),
                   {type::heading, theme.text, Align::left});
    draw_text(canvas, subtitle_, rest, {type::body, theme.muted, Align::left});
}

Rect ClashScreen::cut_button(Rect& footer, const Viewport& viewport) {
    return footer.cut_right(std::min(viewport.roomy(button_width), footer.w * largest_button_share),
                            space::m);
}

Rect ClashScreen::row_in(Rect area, int index, int count, float tallest) {
    const float gap = area.h / to_float(count) < extent::control ? space::xs : space::s;
    return area.at_most(area.w, (tallest + gap) * to_float(count) - gap).row(index, count, gap);
}

ClashPlayer ClashPlayer::of(const ClashRoster& roster, int seat) {
    const std::string name = roster.name(seat);
    const bool is_rival = roster.is_rival(seat);
    const bool is_numbered = !is_rival && clash_key(roster.seats[seat].typed).empty();
    std::string_view rest = name;
    return {seat, name,
            is_numbered ? std::to_string(seat + 1) : to_utf8(to_upper(take_code_point(rest))),
            is_rival};
}

Color ClashPlayer::color(const Theme& theme) const {
    // No yellow, which is the main button's.
    constexpr std::array accents{Accent::pink, Accent::teal, Accent::orange,
                                 Accent::sky,  Accent::lime, Accent::violet};
    return theme.accent(accents[seat]);
}

void ClashPlayer::draw_badge(Canvas& canvas, Rect box) const {
    const float side = std::min(box.w, box.h);
    if (is_rival) {
        canvas.box(box.at_most(side, side), radius::key, color(canvas.theme()));
    } else {
        canvas.disc(box.center(), side / 2, color(canvas.theme()));
    }
    draw_symbol(canvas, initial, box.at_most(side, side).scaled(initial_zoom), canvas.theme().ink);
}

void ClashPlayer::draw(Canvas& canvas, Rect box) const {
    draw_badge(canvas, box.cut_left(std::min(badge_size, box.h), space::s));
    draw_text(canvas, name, box, {type::label, canvas.theme().text, Align::left});
}

} // namespace wonderland
