#include "ui/widgets/host.hpp"

#include "ui/render/text.hpp"
#include "ui/widgets/outfit.hpp"
#include "ui/widgets/widgets.hpp"

#include <array>

namespace wonderland {
namespace {

constexpr float tallest_figure = 190;
constexpr float least_figure_share = 0.3F;

float bubble_height(const Viewport& viewport, std::string_view words, float width) {
    return paragraph_height(viewport, words, width - 2 * space::m, type::body) + space::l;
}

void draw_host_in_strip(Canvas& canvas, Rect strip, Mood mood, std::string_view words) {
    const float side = std::min(strip.h, strip.w / 5);
    draw_wacky(canvas, strip.cut_left(side, space::s).at_most(side, side), mood,
               canvas.viewport().outfit.hat);
    if (!words.empty()) {
        strip = strip.at_most(strip.w, bubble_height(canvas.viewport(), words, strip.w));
        const Point root = draw_bubble(canvas, strip, words).at(0, 0.5F) + Point{1, 0};
        canvas.polygon(std::array{root + Point{0, space::s}, root - Point{space::s + space::xs, 0},
                                  root - Point{0, space::s}},
                       canvas.theme().paper);
    }
}

} // namespace

Rect draw_bubble(Canvas& canvas, Rect box, std::string_view words) {
    const Rect bubble =
        box.cut_bottom(std::min(bubble_height(canvas.viewport(), words, box.w), box.h));
    draw_paper(canvas, bubble, space::m, plain_skin);
    draw_paragraph(canvas, words, bubble.inset(space::m, space::s),
                   {type::body, canvas.theme().ink});
    canvas.label(LabelRole::host, words, bubble);
    return bubble;
}

void draw_wacky(Canvas& canvas, Rect square, Mood mood, int hat) {
    constexpr std::array faces{"face-smile", "face-cheer", "face-oops",
                               "face-think", "face-wow",   "face-wink"};
    canvas.picture("wacky", square);
    draw_hat(canvas, square, hat);
    canvas.picture(canvas.is_resting() && mood == Mood::smile
                       ? "face-doze"
                       : faces[static_cast<std::size_t>(mood)],
                   square);
}

void draw_host(Canvas& canvas, Rect box, Mood mood, std::string_view words, float hop) {
    if (canvas.viewport().is_upright() && box.w > 2 * box.h) {
        draw_host_in_strip(canvas, box, mood, words);
        return;
    }
    hop = canvas.viewport().reduced_motion ? 1 : hop;
    // She makes herself smaller when she has much to say.
    const float spare = box.h - space::m - bubble_height(canvas.viewport(), words, box.w);
    const float side =
        std::min({box.w * 0.7F, tallest_figure, std::max(spare, box.h * least_figure_share)});
    const Rect figure = box.cut_bottom(side, space::m)
                            .at_most(side, side)
                            .moved({0, -std::sin(hop * full_turn / 2) * space::s});
    draw_wacky(canvas, figure, mood, canvas.viewport().outfit.hat);
    if (!words.empty()) {
        const Point root = draw_bubble(canvas, box, words).at(0.5F, 1) + Point{side * 0.3F, -1};
        canvas.polygon(std::array{root - Point{space::s, 0}, root + Point{space::m, 0},
                                  root + Point{-space::s, space::m}},
                       canvas.theme().paper);
    }
}

} // namespace wonderland
