#include "ui/key_bar.hpp"

#include "ui/text.hpp"

#include <utility>

namespace wonderland {

void KeyBar::arrange(const Viewport& viewport, const std::vector<KeyHint>& hints,
                     const std::vector<std::string>& keys) {
    if (hints == hints_ && keys == keys_ && viewport == viewport_) {
        return;
    }
    keys_ = keys;
    hints_ = hints;
    viewport_ = viewport;
    items_.clear();
    float total = 0;
    for (const KeyHint& hint : hints) {
        Item& item = items_.emplace_back(Item{hint, keys[items_.size()]});
        item.key_width = viewport.text_width(item.key, type::caption) + space::m;
        item.box.w = item.key_width + viewport.text_width(hint.label, type::caption) + 2 * space::m;
        total += item.box.w;
    }
    Rect bar = viewport.key_bar().inset(space::s, space::xs);
    // When they don't fit, all the words shrink alike and the gaps stay.
    const float gaps = to_float(items_.size()) * 3 * space::m;
    squeeze_ = std::clamp((bar.w - gaps) / std::max(total - gaps, 1.0F), 0.1F, 1.0F);
    bar = bar.at_most(total, bar.h);
    for (Item& item : items_) {
        item.box = bar.cut_left((item.box.w - 3 * space::m) * squeeze_ + 3 * space::m);
        item.key_width = (item.key_width - space::m) * squeeze_ + space::m;
    }
}

std::optional<ActionInput> KeyBar::handle(const PointerInput& pointer) {
    pointer_ = pointer.at;
    if (held_ && !pointer.held) {
        return ActionInput{*std::exchange(held_, std::nullopt), false};
    }
    for (const Item& item : items_) {
        if (pointer.phase == PointerInput::Phase::press && item.box.contains(pointer.at)) {
            held_ = item.hint.action;
            return ActionInput{item.hint.action};
        }
    }
    return std::nullopt;
}

void KeyBar::draw(Canvas& canvas) const {
    const Theme& theme = canvas.theme();
    for (const Item& item : items_) {
        const bool hovered = item.box.contains(pointer_);
        if (hovered) {
            canvas.box(item.box, radius::control, theme.raised);
        }
        Rect rest = item.box.inset(space::s, space::xs + 1);
        const Rect cap = rest.cut_left(item.key_width, space::s);
        canvas.box(cap, radius::key, hovered ? theme.lit : theme.raised);
        canvas.outline(cap, radius::key, 1, theme.edge);
        draw_text(canvas, item.key, cap.inset(space::hair), {type::caption * squeeze_, theme.text});
        draw_text(canvas, item.hint.label, rest,
                  {type::caption * squeeze_, hovered ? theme.text : theme.muted, Align::left});
    }
}

} // namespace wonderland
