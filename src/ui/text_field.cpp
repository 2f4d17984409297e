#include "ui/text_field.hpp"

#include "engine/base/range.hpp"
#include "engine/base/unicode.hpp"
#include "ui/text.hpp"

namespace wonderland {
namespace {

constexpr Millis blink{1000};

std::string encoded(std::u32string_view characters) {
    std::string text;
    for (const char32_t character : characters) {
        text += to_utf8(character);
    }
    return text;
}

} // namespace

void TextField::handle(const Input& input) {
    if (const auto* typed = input.as<TextInput>()) {
        insert(typed->text);
        edited_at_ = input.at;
    } else if (const auto* key = input.as<ActionInput>(); key != nullptr && key->down) {
        edit(key->action);
        edited_at_ = input.at;
    }
}

std::string TextField::text() const {
    return encoded(characters_);
}

void TextField::set_text(std::string_view text) {
    characters_.clear();
    caret_ = 0;
    insert(text);
}

void TextField::insert(std::string_view typed) {
    const std::string safe = printable(typed);
    for (std::string_view rest = safe; !rest.empty() && count_of(characters_) < longest_;) {
        if (const char32_t character = take_code_point(rest);
            accepts_ == nullptr || accepts_(character)) {
            characters_.insert(caret_++, 1, character);
        }
    }
}

void TextField::edit(Action action) {
    if (action == Action::erase_back && caret_ > 0) {
        characters_.erase(--caret_, 1);
    } else if (action == Action::erase_ahead) {
        characters_.erase(caret_, 1);
    } else if (action == Action::left && caret_ > 0) {
        --caret_;
    } else if (action == Action::right && caret_ < characters_.size()) {
        ++caret_;
    } else if (action == Action::line_start || action == Action::line_end) {
        caret_ = action == Action::line_start ? 0 : characters_.size();
    }
}

void TextField::draw(Canvas& canvas, Rect box, std::string_view placeholder, Instant now,
                     bool focused) const {
    const Theme& theme = canvas.theme();
    const Viewport& viewport = canvas.viewport();
    canvas.box(box, radius::control, theme.sunken);
    canvas.outline(box, radius::control, focused ? stroke::bold : 1,
                   focused ? theme.text : theme.edge);
    const Rect inside = box.inset(space::m, std::min(space::s, box.h / 8));
    if (characters_.empty()) {
        draw_text(canvas, placeholder, inside.inset(space::s, 0),
                  {type::body, theme.muted, Align::left});
    }

    // Of a long line, the part shown is the most that fits up to the caret, and then after it.
    // Without the focus it is the start.
    const float size =
        std::min(type::heading, type::heading * inside.h / viewport.line(type::heading));
    const auto width_of = [&](std::size_t from, std::size_t to) {
        return viewport.text_width(encoded(characters_.substr(from, to - from)), size);
    };
    const std::size_t anchor = focused ? caret_ : 0;
    const bool trails_off = !focused && width_of(0, characters_.size()) >= inside.w;
    const std::string_view tail = trails_off ? "…" : "";
    const float room = inside.w - viewport.text_width(tail, size);
    std::size_t first = anchor;
    while (first > 0 && width_of(first - 1, anchor) < room) {
        --first;
    }
    std::size_t end = anchor;
    while (end < characters_.size() && width_of(first, end + 1) < room) {
        ++end;
    }
    draw_text(canvas, encoded(characters_.substr(first, end - first)).append(tail), inside,
              {size, theme.text, Align::left});
    if (focused && (viewport.reduced_motion || (now - edited_at_) % blink < blink * 2 / 3)) {
        canvas.box({inside.x + width_of(first, caret_), inside.y + space::xs, stroke::thin,
                    inside.h - space::s},
                   1, theme.brand);
    }
}

} // namespace wonderland
