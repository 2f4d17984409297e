#include "games/memory_trail/layout.hpp"

#include "ui/board/upright.hpp"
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

// In an upright window. A walk's field keeps its size, so every panel that a walk has is this high.
constexpr float upright_panel_height = 204;
constexpr float upright_chips_height = 30;
constexpr float upright_prompt_height = 56;
constexpr float upright_advice_height = 40;
constexpr float upright_working_height = 104;
constexpr float least_stones_height = 60;

/// Takes the panel off the bottom, and gives the room inside it.
Rect split_upright(TrailLayout::Split& split, Rect area, float height) {
    split.panel = area.cut_bottom(std::min(height, area.h - least_stones_height), upright_gap);
    split.stones = area;
    return split.panel.inset(upright_gap);
}

float key_rows_height(int rows) {
    return to_float(rows) * (extent::fingertip + space::xs);
}

void lay_typing_upright(TrailLayout& layout, const Viewport& viewport, Rect area, bool has_chips,
                        int letter_rows) {
    const float prompt = sparing(viewport, upright_prompt_height);
    // The letters take the room of the chips, and the host gives the advice.
    const float chips = has_chips && letter_rows == 0 ? upright_chips_height : 0;
    const float advice = letter_rows == 0 ? sparing(viewport, upright_advice_height) : 0;
    const float height =
        key_rows_height(3 + letter_rows) + prompt + chips + advice + 2 * upright_gap;
    Rect inside = split_upright(layout.desk, area, height);
    // Where even that is too much, the keys give way.
    const float squeeze =
        std::min((inside.h - prompt - chips - advice) / key_rows_height(3 + letter_rows), 1.0F);
    const auto cut_keys = [&](int rows) {
        return rows == 0
                   ? Rect{}
                   : inside.cut_bottom(key_rows_height(rows) * squeeze - space::xs, space::xs);
    };
    layout.keypad = cut_keys(2);
    layout.letters = cut_keys(letter_rows);
    layout.field = cut_keys(1);
    inside = inside.inset(space::s, 0);
    layout.chips = inside.cut_top(chips);
    layout.advice = inside.cut_bottom(advice);
    layout.prompt = inside;
}

/// As on a wide screen, no button lies where the one before it did.
void lay_upright(TrailLayout& layout, const Viewport& viewport, Rect area, const TrailState& state,
                 int letter_rows) {
    const float usual = sparing(viewport, upright_panel_height);
    const auto cut_buttons = [](Rect& inside) {
        return inside.cut_bottom(extent::fingertip, upright_gap);
    };
    Rect inside = split_upright(layout.watching, area, usual).inset(space::s, space::xs);
    if (!state.puzzle().pace) {
        layout.ready = cut_buttons(inside).column(0, 2, space::m);
    }
    layout.briefing = inside;

    const Question* question = state.question();
    if (question != nullptr && reply_to(question->kind) == Reply::typed) {
        lay_typing_upright(layout, viewport, area, state.questions().size() > 1, letter_rows);
        return;
    }
    int workings = 0;
    for (int index = 0; question == nullptr && index < count_of(state.answers()); ++index) {
        workings += state.concludes(index) ? 1 : 0;
    }
    const float more =
        sparing(viewport, upright_working_height) * to_float(std::max(workings - 1, 0));
    inside = split_upright(layout.desk, area, std::min(usual + more, area.h * 0.75F))
                 .inset(space::s, space::xs);
    if (question == nullptr) {
        layout.go_on = cut_buttons(inside).column(1, 2, space::m);
        layout.review = inside;
        return;
    }
    layout.advice = cut_buttons(inside);
    if (reply_to(question->kind) == Reply::yes_or_no) {
        const Rect row = cut_buttons(inside);
        layout.yes_and_no = {row.column(0, 2, space::m), row.column(1, 2, space::m)};
    }
    layout.prompt = inside;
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
    if (viewport.is_upright()) {
        layout.status = area.cut_top(upright_chips_height, space::xs).inset(space::s, 0);
        lay_upright(layout, viewport, area, state, letter_rows);
        return layout;
    }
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
