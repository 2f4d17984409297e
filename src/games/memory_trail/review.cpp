#include "games/memory_trail/picture.hpp"

namespace wonderland {
namespace {

using Mark = WorkingStep::Mark;

constexpr float tallest_working = 130;
constexpr float largest_chip = 52;
/// How far apart the chips of a folded run end up, as a share of the usual distance.
constexpr float folded_pitch = 0.5F;

/// `folded` is how far the joined steps have closed up, from 0 to 1.
void draw_steps(Canvas& canvas, Rect box, const Trail& trail, const std::vector<WorkingStep>& steps,
                float folded) {
    const Theme& theme = canvas.theme();
    const float pitch = std::min({canvas.viewport().roomy(largest_chip), box.h + space::xs,
                                  box.w / to_float(std::max(count_of(steps), 1))});
    const float closed = pitch * std::lerp(1.0F, folded_pitch, folded);
    const auto for_each_chip = [&](auto draw) {
        Rect chip = Rect::around({box.x - pitch / 2, box.center().y}, pitch * 0.9F, pitch * 0.9F);
        for (const auto& [value, mark] : steps) {
            chip.x += mark == Mark::joined ? closed : pitch;
            draw(chip, value, mark, mark == Mark::picked || mark == Mark::joined);
        }
    };
    // Joined chips overlap, so every one is laid before any is written on.
    for_each_chip([&](Rect chip, std::int64_t /*value*/, Mark mark, bool picked) {
        canvas.box(chip, picked ? chip.w : chip.w / 5, picked ? theme.highlight() : theme.sunken);
        if (!picked) {
            canvas.outline(chip, chip.w / 5, 1, theme.edge);
        }
        if (mark == Mark::joined) {
            canvas.capsule(chip.center() - Point{closed, 0}, chip.center(), chip.h / 2 * folded,
                           theme.highlight());
        }
    });
    for_each_chip([&](Rect chip, std::int64_t value, Mark mark, bool picked) {
        draw_symbol(canvas, trail.spell(value), chip, picked ? theme.ink : theme.muted);
        if (mark == Mark::struck) {
            // The stroke passes behind the number, which stays legible.
            canvas.capsule(chip.at(0.08F, 0.92F), chip.at(0.28F, 0.72F), stroke::thin, theme.bad);
            canvas.capsule(chip.at(0.72F, 0.28F), chip.at(0.92F, 0.08F), stroke::thin, theme.bad);
        }
    });
}

} // namespace

void draw_review(Canvas& canvas, Rect box, const TrailState& state,
                 std::span<const ReviewedAnswer> reviewed, Millis since_answer) {
    const Theme& theme = canvas.theme();
    const Viewport& viewport = canvas.viewport();
    const int count = count_of(reviewed);
    const float words_share = viewport.has_large_text() ? 0.62F : 0.5F;
    box = box.at_most(box.w, viewport.roomy(tallest_working) * to_float(count));
    for (int index = 0; index < count; ++index) {
        const auto& [typed, right, working] = state.answers()[reviewed[index].index];
        Rect row =
            box.row(index, count, space::s)
                .at_most(box.w, viewport.roomy(largest_chip) + 2 * viewport.line(type::body));
        draw_mark(canvas, row.cut_left(space::xl, space::m).center(), space::xl - space::xs, right);
        draw_paragraph(canvas, reviewed[index].words,
                       working.steps.empty() ? row : row.cut_bottom(row.h * words_share),
                       {type::body, right ? theme.text : theme.bad, Align::left});
        draw_steps(canvas, row, state.trail(), working.steps,
                   ease_in_out(canvas.motion(since_answer - duration::quick, duration::burst)));
    }
}

void draw_mark(Canvas& canvas, Point center, float size, bool right) {
    const Theme& theme = canvas.theme();
    const Color ground = right ? theme.good : theme.bad;
    canvas.disc(center, size / 2, ground);
    (right ? draw_tick : draw_cross)(canvas, center, size * 0.58F, theme.on(ground));
}

} // namespace wonderland
