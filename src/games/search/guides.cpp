#include "games/search/guides.hpp"

#include "ui/render/motion.hpp"
#include "ui/widgets/demo.hpp"
#include "ui/widgets/icons.hpp"

namespace wonderland {
namespace {

constexpr Millis hint_pulse{1600};
constexpr float hint_edge_shade = 0.45F;

Point demo_place(const Canvas& canvas, const BoardPicture& picture, Line line, Millis elapsed) {
    const float reach = demo_reach(canvas, elapsed);
    return mix(picture.center_of(line.start), picture.center_of(line.last()), reach);
}

} // namespace

void draw_hint_area(Canvas& canvas, const BoardPicture& picture, const Hint& hint, Instant now) {
    const Theme& theme = canvas.theme();
    const auto [first, last] = hint.area(picture.board.size());
    const Point span = picture.center_of(last) - picture.center_of(first);
    const float cell = picture.cell_size();
    const Rect area =
        Rect::around(picture.center_of(first) + span * 0.5F, span.x + cell, span.y + cell);
    canvas.box(
        area, cell / 4,
        theme.highlight().faded(0.25F + 0.2F * pulse(now, hint_pulse) * canvas.liveliness()));
    canvas.outline(area, cell / 4, stroke::thin,
                   mix(theme.accent(Accent::orange), theme.ink, hint_edge_shade));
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
        draw_arrow(canvas, between, size * 1.3F, hint.line.direction, theme.highlight());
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
    const float opacity = demo_opacity(canvas, elapsed);
    canvas.capsule(picture.center_of(line.start), demo_place(canvas, picture, line, elapsed),
                   picture.frame.capsule_radius(),
                   canvas.theme().accent(Accent::violet).faded(0.55F * opacity));
}

void draw_demo_pointer(Canvas& canvas, const BoardPicture& picture, Line line, Millis elapsed) {
    draw_pointer(canvas, demo_place(canvas, picture, line, elapsed), picture.cell_size());
}

} // namespace wonderland
