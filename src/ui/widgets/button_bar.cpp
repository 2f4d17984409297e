#include "ui/widgets/button_bar.hpp"

#include "engine/base/range.hpp"
#include "ui/render/text.hpp"
#include "ui/widgets/widgets.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace wonderland {
namespace {

/// Between a button's box, all of which takes a press, and the face that is drawn in it.
constexpr float face_margin = 3;
constexpr float widest_bar_button = 240;

float width_for(const Viewport& viewport, std::string_view label) {
    const float words = viewport.text_width(label, type::caption) / viewport.text_scale;
    return std::max(viewport.roomy(words) + space::l, extent::fingertip);
}

} // namespace

void ButtonBar::arrange(const Viewport& viewport, std::vector<KeyHint> hints) {
    std::ranges::stable_partition(hints,
                                  [](const KeyHint& hint) { return hint.action == Action::back; });
    Rect bar = viewport.key_bar().inset(space::s - face_margin, 0);
    const Button more{{Action::more, "More"}, {.w = width_for(viewport, "More")}};
    float spare = bar.w;
    row_.clear();
    list_.clear();
    for (KeyHint& hint : hints) {
        const float width = std::min(width_for(viewport, hint.label), bar.w - more.box.w);
        row_.push_back({std::move(hint), {.w = width}});
        spare -= width;
    }
    if (spare < 0) {
        for (spare -= more.box.w; spare < 0 && row_.size() > 1; row_.pop_back()) {
            spare += row_.back().box.w;
            list_.insert(list_.begin(), row_.back());
        }
        row_.push_back(more);
    }

    const float count = to_float(row_.size());
    const float needed = bar.w - spare;
    bar = bar.at_most(std::max(needed, widest_bar_button * count), bar.h);
    spare = bar.w - needed;
    for (Button& button : row_) {
        button.box = bar.cut_left(button.box.w + spare / count);
    }

    Rect stage = viewport.stage();
    const float height = (viewport.control() + space::xs) * to_float(list_.size()) + space::m;
    list_panel_ = stage.cut_bottom(std::min(height, stage.h))
                      .cut_right(std::min(viewport.roomy(extent::form * 0.7F), stage.w));
    for (int index = 0; Button & button : list_) {
        button.box = list_panel_.inset(space::s).row(index++, count_of(list_), 0);
    }
    show_list(is_list_open_);
}

std::optional<ActionInput> ButtonBar::handle(const PointerInput& pointer) {
    if (held_ && !pointer.held) {
        return ActionInput{*std::exchange(held_, std::nullopt), false};
    }
    if (pointer.phase != PointerInput::Phase::press) {
        return std::nullopt;
    }
    held_ = is_list_open_ ? std::optional(Action::more) : std::nullopt;
    for (const Button& button : is_list_open_ ? list_ : row_) {
        held_ = button.box.contains(pointer.at) ? button.hint.action : held_;
    }
    if (held_ != Action::more) {
        is_list_open_ = false;
    }
    return held_ ? std::optional(ActionInput{*held_}) : std::nullopt;
}

std::vector<Rect> ButtonBar::touch_targets() const {
    return map_to_vector(is_list_open_ ? list_ : row_, &Button::box);
}

void ButtonBar::draw(Canvas& canvas) const {
    const Theme& theme = canvas.theme();
    const auto draw_all = [&](std::span<const Button> buttons) {
        for (const auto& [hint, box] : buttons) {
            const Rect face = box.inset(face_margin, space::xs);
            canvas.box(face, radius::control, held_ == hint.action ? theme.lit : theme.raised);
            canvas.outline(face, radius::control, 1, theme.edge);
            draw_text(canvas, hint.label, face.inset(space::s, space::hair),
                      {is_list_open_ ? type::body : type::caption, theme.text});
        }
    };
    if (is_list_open_) {
        canvas.veil();
        draw_panel(canvas, list_panel_);
        draw_all(list_);
        draw_button(canvas, row_.back().box.inset(face_margin, space::xs), "Close",
                    Emphasis::primary, false);
    } else {
        draw_all(row_);
    }
}

} // namespace wonderland
