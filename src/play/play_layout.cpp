#include "play/play_layout.hpp"

#include "ui/board/drawing.hpp"
#include "ui/board/upright.hpp"
#include "ui/widgets/outfit.hpp"

#include <algorithm>

namespace wonderland {
namespace {

constexpr float side_width = 290;
constexpr float side_share = 0.26F;

// In an upright window.
constexpr float small_clock_height = 54;
constexpr float small_clock_width = 236;
constexpr float clock_figure_share = 0.58F;
constexpr float lowest_host_strip = 80;
constexpr float tallest_host_strip = 112;
/// The strip grows only with what a square board and its keys can spare.
constexpr float room_for_keys = 200;
constexpr float small_host_side = 64;

PlayLayout upright_layout(const Viewport& viewport) {
    Rect stage = viewport.stage();
    Rect title = stage.cut_top(sparing(viewport, small_clock_height), upright_gap);
    const Rect side = title.cut_right(small_clock_width, space::s);
    const Rect strip = stage.cut_top(std::clamp(stage.h - stage.w - room_for_keys,
                                                sparing(viewport, lowest_host_strip),
                                                viewport.roomy(tallest_host_strip)),
                                     upright_gap);
    return {title, stage, side, strip};
}

} // namespace

PlayLayout PlayLayout::of(const Viewport& viewport) {
    if (viewport.is_upright()) {
        return upright_layout(viewport);
    }
    Rect stage = viewport.stage();
    const Rect title = stage.cut_top(viewport.roomy(type::heading + space::s), space::s);
    stage.cut_bottom(space::xs);
    const Rect side =
        stage.cut_right(std::min(viewport.roomy(side_width), stage.w * side_share), space::l);
    return {title, stage, side};
}

void PlayLayout::draw_title(Canvas& canvas, std::string_view words) const {
    if (canvas.viewport().is_upright()) {
        draw_paragraph(canvas, words, title.inset(space::xs, 0),
                       {type::label, canvas.theme().brand, Align::left});
    } else {
        draw_text(canvas, words, title, {type::heading, canvas.theme().brand});
    }
}

void draw_small_clock(Canvas& canvas, Rect box, std::string_view figure, Color color,
                      std::string_view note) {
    draw_card(canvas, box, radius::control, std::nullopt, false);
    Rect rest = box.inset(space::s, space::hair);
    draw_text(canvas, figure, rest.cut_top(rest.h * clock_figure_share),
              {type::heading, color, Align::center, Face::timer});
    draw_text(canvas, note, rest, {type::caption, canvas.theme().text});
}

void draw_host_strip(Canvas& canvas, Rect strip, Mood mood, std::string_view words) {
    const Viewport& viewport = canvas.viewport();
    const auto inside = [](Rect bubble) { return bubble.inset(space::s, space::hair); };
    Rect beside = strip;
    const Rect figure = beside.cut_left(small_host_side, space::xs);
    if (paragraph_height(viewport, words, inside(beside).w, type::caption) <= inside(beside).h) {
        draw_wacky(canvas, figure.at_most(figure.w, figure.w), mood, viewport.outfit.hat);
        strip = beside;
    }
    if (!words.empty()) {
        draw_paper(canvas, strip, radius::control, plain_skin);
        draw_paragraph(canvas, words, inside(strip), {type::body, canvas.theme().ink});
    }
}

} // namespace wonderland
