#include "games/memory_trail/layout.hpp"

#include "ui/render/theme.hpp"

namespace wonderland {
namespace {

constexpr float status_height = 36;
constexpr float panel_height = 310;
/// A grid needs more of the height than a path does.
constexpr float grid_panel_height = 262;
/// With no keypad to hold, the panel gives way to the stones.
constexpr float low_panel_height = 150;
constexpr float keypad_width = 300;
constexpr float field_height = 62;
constexpr float button_width = 170;
constexpr float letter_key_height = 54;
constexpr float panel_gap = space::m + space::xs;

TrailLayout::Split split_at(Rect area, float height) {
    const Rect panel = area.cut_bottom(height, panel_gap);
    return {area, panel};
}

float low_height(const Viewport& viewport) {
    return std::min(viewport.roomy(low_panel_height), low_panel_height * 1.25F);
}

/// With large text, stones that have vanished make way for the words.
float tall_height(const Viewport& viewport, Rect area, const TrailState& state) {
    if (state.trail().kind() == TrailKind::grid) {
        return std::min(viewport.roomy(grid_panel_height), area.h * 0.5F);
    }
    const bool is_crowded = viewport.has_large_text() && state.question() != nullptr;
    return std::min(viewport.roomy(panel_height), area.h * (is_crowded ? 0.76F : 0.66F));
}

/// Its button is away from the one that goes on, so that a double click can't pass over a trail
/// unseen.
void lay_watching(TrailLayout& layout, const Viewport& viewport, Rect area,
                  const TrailState& state) {
    const bool is_low = viewport.has_large_text() || state.trail().kind() == TrailKind::grid ||
                        !may_need_keypad(state);
    const float button_height = viewport.roomy(extent::control);
    layout.watching =
        split_at(area, is_low ? low_height(viewport) : tall_height(viewport, area, state));
    Rect inside = layout.watching.panel.inset(space::l, is_low ? space::s : panel_gap);
    if (!state.puzzle().pace) {
        const Rect room =
            is_low ? inside.cut_left(button_width, space::m) : inside.cut_bottom(button_height);
        layout.ready = room.at_most(button_width, button_height);
    }
    layout.briefing = is_low ? inside : inside.at_most(inside.w, layout.watching.panel.h * 0.55F);
}

/// A walk's working is on its field, so that keeps its size.
bool has_tall_review(const Viewport& viewport, const TrailState& state) {
    return may_need_keypad(state) ||
           (viewport.has_large_text() && state.trail().kind() != TrailKind::walk);
}

void lay_review(TrailLayout& layout, const Viewport& viewport, const TrailState& state) {
    const bool is_tall = has_tall_review(viewport, state);
    const bool has_one_row = state.answers().size() == 1 || state.recipe().questions.size() == 1;
    const float button_height = viewport.roomy(extent::control);
    layout.review = layout.desk.panel.inset(space::l, is_tall ? panel_gap : space::m);
    layout.go_on =
        viewport.has_large_text() && is_tall && has_one_row
            ? layout.review.cut_bottom(button_height).cut_right(viewport.roomy(button_width))
            : layout.review.cut_right(button_width, space::m).cut_bottom(button_height);
}

/// Yes and No keep clear of the buttons that come before and after them.
void lay_choosing(TrailLayout& layout, const Viewport& viewport, Reply reply) {
    Rect inside = layout.desk.panel.inset(space::l, space::s);
    if (reply == Reply::yes_or_no) {
        inside.cut_bottom(space::xs);
        const Rect strip = inside.cut_bottom(viewport.roomy(extent::control), space::xs);
        const Rect row = strip.inset(button_width + space::s, 0).at_most(2 * button_width, strip.h);
        layout.yes_and_no = {row.column(0, 2, space::m), row.column(1, 2, space::m)};
    }
    if (reply == Reply::stone || !viewport.has_large_text()) {
        layout.advice = inside.cut_bottom(viewport.line(type::caption), space::xs);
    }
    layout.prompt = inside;
}

void lay_typing(TrailLayout& layout, const Viewport& viewport, TrailKind kind, int letter_rows) {
    const bool is_large = viewport.has_large_text();
    Rect inside = layout.desk.panel.inset(space::l, is_large ? space::m : panel_gap);
    if (is_large && kind != TrailKind::grid) {
        layout.prompt = inside.cut_top(inside.h * (letter_rows > 0 ? 0.2F : 0.36F), space::xs);
    }
    layout.keypad = inside.cut_right(std::min(keypad_width, inside.w * 0.38F), space::l);
    layout.field = inside.cut_bottom(field_height, space::s);
    if (letter_rows > 0) {
        // A fold's one question needs no chip, which leaves room for the letters.
        layout.letters = inside.cut_bottom(
            std::min(letter_key_height * to_float(letter_rows), inside.h * 0.5F), space::s);
    } else if (!is_large) {
        layout.chips = inside.cut_top(viewport.roomy(status_height), space::s);
    }
    if (layout.prompt.h > 0) {
        layout.advice = inside;
    } else {
        layout.advice =
            is_large ? Rect{} : inside.cut_bottom(inside.h * (letter_rows > 0 ? 0.5F : 0.4F));
        layout.prompt = inside;
    }
}

} // namespace

bool may_need_keypad(const TrailState& state) {
    return state.recipe().is_surprise
               ? state.trail().kind() != TrailKind::walk
               : std::ranges::count(state.recipe().questions, Reply::typed, reply_to) > 0;
}

TrailLayout TrailLayout::of(const Viewport& viewport, Rect area, const TrailState& state,
                            int letter_rows) {
    TrailLayout layout;
    layout.status = area.cut_top(viewport.roomy(status_height), space::s).inset(space::s, 0);
    lay_watching(layout, viewport, area, state);

    const Question* question = state.question();
    const bool is_tall = question != nullptr ? reply_to(question->kind) == Reply::typed
                                             : has_tall_review(viewport, state);
    layout.desk =
        split_at(area, is_tall ? tall_height(viewport, area, state) : low_height(viewport));
    if (question == nullptr) {
        lay_review(layout, viewport, state);
    } else if (is_tall) {
        lay_typing(layout, viewport, state.trail().kind(), letter_rows);
    } else {
        lay_choosing(layout, viewport, reply_to(question->kind));
    }
    return layout;
}

} // namespace wonderland
