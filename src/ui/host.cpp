#include "ui/host.hpp"

#include "ui/motion.hpp"
#include "ui/text.hpp"
#include "ui/widgets.hpp"

#include <array>

namespace wonderland {

void draw_host(Canvas& canvas, Rect box, Mood mood, std::string_view words, float hop) {
    constexpr std::array faces{Picture::face_smile, Picture::face_cheer, Picture::face_oops,
                               Picture::face_think};
    const float side = std::min(box.w * 0.7F, box.h * 0.55F);
    const Rect figure = box.cut_bottom(side, space::m)
                            .at_most(side, side)
                            .moved({0, -std::sin(hop * full_turn / 2) * space::s});
    canvas.picture(Picture::wacky, figure);
    canvas.picture(faces[static_cast<std::size_t>(mood)], figure);
    if (words.empty()) {
        return;
    }

    const float needed =
        paragraph_height(canvas.viewport(), words, box.w - 2 * space::m, type::body) + space::l;
    const Rect bubble = box.cut_bottom(std::min(needed, box.h));
    const Point root = bubble.at(0.5F, 1) + Point{side * 0.3F, -1};
    draw_paper(canvas, bubble, space::m);
    canvas.polygon(std::array{root - Point{space::s, 0}, root + Point{space::m, 0},
                              root + Point{-space::s, space::m}},
                   canvas.theme().paper);
    draw_paragraph(canvas, words, bubble.inset(space::m, space::s),
                   {type::body, canvas.theme().ink});
}

} // namespace wonderland
