#include "games/knights_tour/tour_banner.hpp"

#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/widgets.hpp"

#include <string_view>
#include <utility>

namespace wonderland {
namespace {

constexpr float height = 60;
constexpr float heading_share = 0.3F;

Phrase outlook(const TourWalk& walk) {
    if (walk.is_complete()) {
        return "Every square, once!";
    }
    if (walk.step() == 0) {
        return "Pick a square to start on";
    }
    if (const auto waypoint = walk.board().waypoint_after(walk.step())) {
        const int hops = *waypoint - walk.step();
        return phrase("Waypoint {} in {} {}", *waypoint, hops, hops == 1 ? "hop" : "hops");
    }
    const int left = walk.board().last_step() - walk.step();
    return phrase("{} {} to go", left, left == 1 ? "square" : "squares");
}

} // namespace

float tour_banner_height(const Viewport& viewport) {
    return viewport.roomy(height);
}

void draw_tour_banner(Canvas& canvas, Rect box, const TourWalk& walk, std::string_view snag) {
    const Theme& theme = canvas.theme();
    Rect rest = box.inset(space::m, space::xs);
    Rect heading = rest.cut_left(rest.w * heading_share, space::m);
    if (!snag.empty()) {
        canvas.box(box, radius::panel, theme.paints[0]);
        draw_text(canvas, walk.has_move() ? "Dead end ahead" : "Dead end!", heading,
                  {type::label, theme.ink, Align::left});
        draw_paragraph(canvas, snag, rest, {type::body, theme.ink, Align::right});
        return;
    }
    const int last = walk.board().last_step();
    draw_panel(canvas, box);
    heading.cut_bottom(space::xs);
    draw_bar(canvas, heading.cut_bottom(extent::bar), to_float(walk.step()) / to_float(last),
             theme.accent(Accent::teal));
    draw_text(canvas, phrase("Step {} of {}", walk.step(), last), heading,
              {type::label, theme.text, Align::left});
    draw_text(canvas, outlook(walk), rest, {type::label, theme.brand, Align::right});
}

} // namespace wonderland
