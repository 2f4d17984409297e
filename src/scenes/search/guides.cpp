#include "scenes/search/guides.hpp"

#include "ui/icons.hpp"
#include "ui/motion.hpp"

#include <array>

namespace wonderland {
namespace {

constexpr Millis hint_pulse{1600};
constexpr Millis demo_period{2600};
constexpr Millis demo_wait{500};
constexpr Millis demo_drag{1300};
constexpr float pointer_size = 44;

Point demo_place(const BoardPicture& picture, Line line, Millis elapsed) {
    return mix(picture.center_of(line.start), picture.center_of(line.last()),
               ease_in_out(progress(elapsed % demo_period - demo_wait, demo_drag)));
}

} // namespace

void draw_hint_area(Canvas& canvas, const BoardPicture& picture, const Hint& hint, Instant now) {
    const Theme& theme = canvas.theme();
    const auto [first, last] = hint.area(picture.board.size());
    const Point span = picture.center_of(last) - picture.center_of(first);
    const float cell = picture.cell_size();
    const Rect area =
        Rect::around(picture.center_of(first) + span * 0.5F, span.x + cell, span.y + cell);
    canvas.box(area, cell / 4, theme.brand.faded(0.25F + 0.2F * pulse(now, hint_pulse)));
    canvas.outline(area, cell / 4, stroke::thin, theme.accent(Accent::orange));
    if (hint.step >= Hint::Step::cell) {
        canvas.disc(picture.center_of(hint.line.start), picture.frame.capsule_radius(),
                    theme.accent(Accent::orange));
    }
}

void draw_hint_marks(Canvas& canvas, const BoardPicture& picture, const Hint& hint) {
    const Theme& theme = canvas.theme();
    const Point start = picture.center_of(hint.line.start);
    if (hint.step >= Hint::Step::cell) {
        canvas.ring(start, picture.frame.capsule_radius(), stroke::thin, theme.ink);
    }
    if (hint.step == Hint::Step::direction) {
        const Point between = mix(start, picture.center_of(hint.line.at(1)), 0.5F);
        const float size = picture.cell_size() * 0.22F;
        canvas.disc(between, size, theme.ink);
        draw_arrow(canvas, between, size * 1.3F, hint.line.direction, theme.brand);
    }
}

std::string hint_in_words(const Hint& hint) {
    switch (hint.step) {
    case Hint::Step::area:
        return "The outlined one starts in the glowing area.";
    case Hint::Step::cell:
        return "It starts on the ringed cell.";
    case Hint::Step::direction:
        break;
    }
    return fmt::format("From the ringed cell, it runs {}.", name_of(hint.line.direction));
}

void draw_demo_capsule(Canvas& canvas, const BoardPicture& picture, Line line, Millis elapsed) {
    canvas.capsule(picture.center_of(line.start), demo_place(picture, line, elapsed),
                   picture.frame.capsule_radius(),
                   canvas.theme()
                       .accent(Accent::violet)
                       .faded(0.55F * progress(elapsed % demo_period, demo_wait)));
}

void draw_demo_pointer(Canvas& canvas, const BoardPicture& picture, Line line, Millis elapsed) {
    const Point tip =
        demo_place(picture, line, elapsed) + Point{1, 1} * (picture.cell_size() * 0.16F);
    const Rect box{tip.x, tip.y, pointer_size, pointer_size};
    const auto draw_head = [&](Rect within, Color color) {
        canvas.polygon(std::array{within.at(0, 0), within.at(0.74F, 0.62F), within.at(0.32F, 0.66F),
                                  within.at(0.04F, 0.96F)},
                       color);
    };
    draw_head(box.moved({space::hair, space::hair}).scaled(1.2F), canvas.theme().paper);
    draw_head(box, canvas.theme().ink);
}

} // namespace wonderland
