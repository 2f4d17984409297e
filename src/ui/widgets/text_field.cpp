#include "ui/widgets/text_field.hpp"

#include "engine/base/unicode.hpp"
#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"

namespace wonderland {
namespace {

constexpr Millis blink{1000};

bool continues_character(std::string_view text, std::size_t place) {
    return place < text.size() && (static_cast<unsigned char>(text[place]) & 0xc0U) == 0x80U;
}

/// The place one code point on, or the same one at the end.
std::size_t after(std::string_view text, std::size_t place) {
    place = std::min(place + 1, text.size());
    return continues_character(text, place) ? after(text, place) : place;
}

/// The place one code point back, or the same one at the start.
std::size_t before(std::string_view text, std::size_t place) {
    place -= place > 0 ? 1 : 0;
    return continues_character(text, place) ? before(text, place) : place;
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

void TextField::set_text(std::string_view text) {
    text_.clear();
    caret_ = 0;
    insert(text);
}

void TextField::insert(std::string_view typed) {
    const std::string safe = printable(typed);
    for (std::string_view rest = safe; !rest.empty() && count_code_points(text_) < longest_;) {
        if (const char32_t character = take_code_point(rest);
            accepts_ == nullptr || accepts_(character)) {
            text_.insert(caret_, to_utf8(character));
            caret_ = after(text_, caret_);
        }
    }
}

void TextField::edit(Action action) {
    const std::size_t previous = before(text_, caret_);
    const std::size_t next = after(text_, caret_);
    if (action == Action::erase_back) {
        text_.erase(previous, caret_ - previous);
        caret_ = previous;
    } else if (action == Action::erase_ahead) {
        text_.erase(caret_, next - caret_);
    } else if (action == Action::left || action == Action::right) {
        caret_ = action == Action::left ? previous : next;
    } else if (action == Action::line_start || action == Action::line_end) {
        caret_ = action == Action::line_start ? 0 : text_.size();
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
    if (text_.empty()) {
        draw_text(canvas, placeholder, inside.inset(space::s, 0),
                  {type::body, theme.muted, Align::left});
    }

    // Of a long line, the part shown is the most that fits up to the caret, and then after it.
    // Without the focus it is the start.
    const float size =
        std::min(type::heading, type::heading * inside.h / viewport.line(type::heading));
    const auto part = [&](std::size_t from, std::size_t to) {
        return std::string_view(text_).substr(from, to - from);
    };
    const auto width_of = [&](std::size_t from, std::size_t to) {
        return viewport.text_width(part(from, to), size);
    };
    const std::size_t anchor = focused ? caret_ : 0;
    const bool trails_off = !focused && width_of(0, text_.size()) >= inside.w;
    const std::string_view tail = trails_off ? "…" : "";
    const float room = inside.w - viewport.text_width(tail, size);
    std::size_t first = anchor;
    while (first > 0 && width_of(before(text_, first), anchor) < room) {
        first = before(text_, first);
    }
    std::size_t end = anchor;
    while (end < text_.size() && width_of(first, after(text_, end)) < room) {
        end = after(text_, end);
    }
    draw_text(canvas, phrase("{}{}", part(first, end), tail), inside,
              {size, theme.text, Align::left});
    if (focused && (viewport.reduced_motion || (now - edited_at_) % blink < blink * 2 / 3)) {
        canvas.box({inside.x + width_of(first, caret_), inside.y + space::xs, stroke::thin,
                    inside.h - space::s},
                   1, theme.brand);
    }
}

} // namespace wonderland
