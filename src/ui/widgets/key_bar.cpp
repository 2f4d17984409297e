#include "ui/widgets/key_bar.hpp"

#include "ui/render/text.hpp"

#include <span>
#include <utility>

namespace wonderland {
namespace {

/// The part of an item's width that isn't words.
constexpr float padding = 3 * space::m;
/// Text that would have to shrink more than this takes two rows, and is no larger there. Large text
/// has a taller bar, and takes two rows before it shrinks at all.
constexpr float two_row_squeeze = 0.7F;

/// When the items don't fit, all their words shrink alike.
float squeeze_to_fit(const auto& items, float width) {
    float words = 1;
    for (const auto& item : items) {
        words += item.box.w - padding;
        width -= padding;
    }
    return std::clamp(width / words, 0.1F, 1.0F);
}

void line_up(const auto& items, Rect row, float squeeze) {
    float total = 0;
    for (auto& item : items) {
        item.box.w = (item.box.w - padding) * squeeze + padding;
        item.key_width = (item.key_width - space::m) * squeeze + space::m;
        total += item.box.w;
    }
    row = row.at_most(total, row.h);
    for (auto& item : items) {
        item.box = row.cut_left(item.box.w);
    }
}

} // namespace

void KeyBar::arrange(const Viewport& viewport, const std::vector<KeyHint>& hints,
                     const std::vector<std::string>& keys) {
    items_.clear();
    for (const KeyHint& hint : hints) {
        Item& item = items_.emplace_back(Item{hint, keys[items_.size()]});
        item.key_width = viewport.text_width(item.key, type::caption) + space::m;
        item.box.w = item.key_width + viewport.text_width(hint.label, type::caption) + 2 * space::m;
    }
    const Rect bar = viewport.key_bar().inset(space::s, space::xs);
    const std::span all(items_);
    squeeze_ = squeeze_to_fit(all, bar.w);
    const float most = viewport.has_large_text() ? 1 : two_row_squeeze;
    if (squeeze_ >= most || all.size() < 2) {
        line_up(all, bar, squeeze_);
        return;
    }
    const auto squeeze_at = [&](std::size_t split) {
        return std::min(squeeze_to_fit(all.first(split), bar.w),
                        squeeze_to_fit(all.subspan(split), bar.w));
    };
    std::size_t split = all.size() / 2;
    for (std::size_t other = 1; other < all.size(); ++other) {
        split = squeeze_at(other) > squeeze_at(split) ? other : split;
    }
    const auto upper = all.first(split);
    const auto lower = all.subspan(split);
    squeeze_ = std::min(squeeze_at(split), most);
    line_up(upper, bar.inset(0, -space::xs).row(0, 2, 0), squeeze_);
    line_up(lower, bar.inset(0, -space::xs).row(1, 2, 0), squeeze_);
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
        Rect rest = item.box.inset(
            space::s, item.box.h / (canvas.viewport().has_large_text() ? 16.0F : 8.0F));
        const Rect cap = rest.cut_left(item.key_width, space::s);
        canvas.box(cap, radius::key, hovered ? theme.lit : theme.raised);
        canvas.outline(cap, radius::key, 1, theme.edge);
        // In two rows the words need all of the height.
        const float spare = (item.box.h - cap.h) / 2;
        draw_text(canvas, item.key, cap.inset(space::hair, -spare),
                  {type::caption * squeeze_, theme.text});
        draw_text(canvas, item.hint.label, rest.inset(0, -spare),
                  {type::caption * squeeze_, hovered ? theme.text : theme.muted, Align::left});
    }
}

} // namespace wonderland
