#include "scenes/memory_trail/answer_pad.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "ui/icons.hpp"
#include "ui/motion.hpp"
#include "ui/text.hpp"
#include "ui/widgets.hpp"

#include <array>

namespace wonderland {
namespace {

/// A key either types or edits.
struct PadKey {
    std::string_view label;
    std::string_view types;
    std::optional<Action> edits;
};

constexpr Size pad_size{4, 4};
constexpr std::array<PadKey, 16> pad_keys{{
    {"7", "7"},
    {"8", "8"},
    {"9", "9"},
    {"Erase", "", Action::erase_back},
    {"4", "4"},
    {"5", "5"},
    {"6", "6"},
    {"", "", Action::left},
    {"1", "1"},
    {"2", "2"},
    {"3", "3"},
    {"", "", Action::right},
    {"−", "-"},
    {"0", "0"},
    {".", "."},
    {"Space", " "},
}};

constexpr std::size_t longest_answer = 240;
constexpr float submit_share = 0.28F;
constexpr Millis blink{1000};

} // namespace

void AnswerPad::arrange(Rect line, Rect keypad) {
    submit_ = line.cut_right(line.w * submit_share, space::s);
    field_ = line;
    keypad_ = keypad;
}

Rect AnswerPad::key_box(int key) const {
    const Cell place = pad_size.cell_at(key);
    return keypad_.row(place.row, pad_size.rows, space::s)
        .column(place.col, pad_size.cols, space::s);
}

bool AnswerPad::handle(const Input& input) {
    if (const auto* pointer = input.as<PointerInput>()) {
        return point(*pointer, input.at);
    }
    if (const auto* typed = input.as<TextInput>()) {
        insert(typed->text);
        edited_at_ = input.at;
    } else if (const auto* key = input.as<ActionInput>(); key != nullptr && key->down) {
        edit(key->action);
        edited_at_ = input.at;
    }
    return input.is(Action::confirm);
}

bool AnswerPad::point(const PointerInput& pointer, Instant at) {
    pointer_ = pointer.at;
    if (pointer.phase != PointerInput::Phase::press) {
        pressed_key_ = pointer.held ? pressed_key_ : std::nullopt;
        return false;
    }
    for (int key = 0; key < count_of(pad_keys); ++key) {
        if (key_box(key).contains(pointer.at)) {
            pad_keys[key].edits ? edit(*pad_keys[key].edits) : insert(pad_keys[key].types);
            pressed_key_ = key;
            edited_at_ = at;
        }
    }
    return submit_.contains(pointer.at);
}

void AnswerPad::insert(std::string_view typed) {
    for (const char character : typed) {
        const bool fits = is_digit(character) ||
                          std::string_view(" .,-").find(character) != std::string_view::npos;
        if (fits && text_.size() < longest_answer) {
            text_.insert(caret_++, 1, character);
        }
    }
}

void AnswerPad::edit(Action action) {
    if (action == Action::erase_back && caret_ > 0) {
        text_.erase(--caret_, 1);
    } else if (action == Action::erase_ahead) {
        text_.erase(caret_, 1);
    } else if (action == Action::left && caret_ > 0) {
        --caret_;
    } else if (action == Action::right && caret_ < text_.size()) {
        ++caret_;
    } else if (action == Action::line_start || action == Action::line_end) {
        caret_ = action == Action::line_start ? 0 : text_.size();
    }
}

void AnswerPad::clear() {
    text_.clear();
    caret_ = 0;
    pressed_key_.reset();
}

void AnswerPad::draw(Canvas& canvas, std::string_view placeholder, Instant now) const {
    const Theme& theme = canvas.theme();
    draw_field(canvas, placeholder, now);
    draw_button(canvas, submit_, "Answer", Emphasis::primary, false);
    for (int key = 0; key < count_of(pad_keys); ++key) {
        const Rect box = key_box(key).moved({0, pressed_key_ == key ? space::hair : 0});
        const PadKey& pad_key = pad_keys[key];
        canvas.box(box, radius::control, box.contains(pointer_) ? theme.lit : theme.raised);
        if (pad_key.label.empty()) {
            draw_arrow(canvas, box.center(), type::body, *direction_of(*pad_key.edits),
                       theme.muted);
        } else if (pad_key.edits || pad_key.types == " ") {
            draw_text(canvas, pad_key.label, box.inset(space::xs), {type::caption, theme.muted});
        } else {
            draw_text(canvas, pad_key.label, box.inset(space::xs), {type::heading, theme.text});
        }
    }
}

void AnswerPad::draw_field(Canvas& canvas, std::string_view placeholder, Instant now) const {
    const Theme& theme = canvas.theme();
    canvas.box(field_, radius::control, theme.sunken);
    canvas.outline(field_, radius::control, stroke::thin, theme.muted);
    const Rect inside = field_.inset(space::m, space::s);
    if (text_.empty()) {
        draw_text(canvas, placeholder, inside.inset(space::s, 0),
                  {type::body, theme.muted.faded(0.7F), Align::left});
    }
    // Each character has a slot of one width, and a long answer slides to keep the caret in view.
    const float slot =
        std::min(canvas.viewport().text_width("0", type::heading, Face::timer), inside.h * 0.6F);
    const auto slots = static_cast<std::size_t>(inside.w / slot);
    const std::size_t first = caret_ > slots ? caret_ - slots : 0;
    for (std::size_t index = first; index < std::min(text_.size(), first + slots); ++index) {
        const Rect box{inside.x + slot * to_float(index - first), inside.y, slot, inside.h};
        draw_text(canvas, std::string_view(text_).substr(index, 1), box,
                  {type::heading, theme.text, Align::center, Face::timer});
    }
    if ((now - edited_at_) % blink < blink * 2 / 3) {
        canvas.box({inside.x + slot * to_float(caret_ - first), inside.y + space::xs, stroke::thin,
                    inside.h - space::s},
                   1, theme.brand);
    }
}

} // namespace wonderland
