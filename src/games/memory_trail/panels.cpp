#include "games/memory_trail/panels.hpp"

namespace wonderland {
namespace {

/// Fewer than this are no wider for it.
constexpr int chips_across = 3;
constexpr float chip_height = 36;
constexpr float widest_chips = 480;

Phrase heading_of(const TrailState& state, Millis play_time) {
    if (const auto swap = state.showing().swapping(play_time)) {
        return phrase("Swap {} of {}", swap->index + 1, state.swaps().size());
    }
    if (!state.puzzle().pace) {
        return "Go on when you are ready";
    }
    return state.trail().kind() == TrailKind::grid ? "Watch the grid" : "Watch the trail";
}

} // namespace

void draw_briefing(Canvas& canvas, Rect box, const TrailState& state, const TrailWords& words,
                   Millis play_time) {
    const Theme& theme = canvas.theme();
    const Viewport& viewport = canvas.viewport();
    const float heading_share = viewport.has_large_text() ? 0.3F : 0.4F;
    draw_text(canvas, heading_of(state, play_time), box.cut_top(box.h * heading_share),
              {type::heading, theme.text});
    if (!words.briefing.empty()) {
        draw_paragraph(canvas, words.briefing, box, {type::label, theme.text});
        return;
    }
    draw_text(canvas, "Then I'll ask about", box.cut_top(box.h * 0.45F), {type::body, theme.muted});
    const float unused = std::max(1 - to_float(state.questions().size()) / chips_across, 0.0F);
    const Rect row = box.at_most(viewport.roomy(widest_chips), viewport.roomy(chip_height));
    draw_question_chips(canvas, row.moved({row.w * unused / 2, 0}), state, false, {});
}

void draw_question_chips(Canvas& canvas, Rect row, const TrailState& state, bool is_asked,
                         Millis since_answer) {
    const Theme& theme = canvas.theme();
    const int answered = count_of(state.answers());
    const int count = count_of(state.questions());
    for (int index = 0; index < count; ++index) {
        const bool is_current = is_asked && index == answered;
        Rect chip = row.column(index, std::max(count, chips_across), space::s);
        draw_edged_box(canvas, chip, chip.h,
                       is_current ? theme.accent(Accent::teal) : theme.raised);
        if (index < answered) {
            const float zoom =
                index + 1 == answered ? overshoot(canvas.motion(since_answer, duration::quick)) : 1;
            const Rect mark = count > chips_across ? chip : chip.cut_left(chip_height, -space::s);
            draw_mark(canvas, mark.center(), chip_height * 0.7F * zoom, true);
        }
        // Where many share the row, a tick takes the place of the word.
        if (index >= answered || count <= chips_across) {
            draw_text(canvas, TrailWords::label(state.questions()[index].kind),
                      chip.inset(count > chips_across ? space::hair : space::s, space::xs),
                      {type::caption, is_current ? theme.ink : theme.text});
        }
    }
}

} // namespace wonderland
