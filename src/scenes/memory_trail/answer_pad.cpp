#include "scenes/memory_trail/answer_pad.hpp"

#include "engine/base/range.hpp"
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

constexpr int longest_answer = 240;
constexpr float submit_share = 0.28F;

bool is_numeric(char32_t character) {
    return std::u32string_view(U"0123456789 .,-").find(character) != std::u32string_view::npos;
}

} // namespace

AnswerPad::AnswerPad() : field_(longest_answer, is_numeric) {}

void AnswerPad::arrange(Rect line, Rect keypad) {
    submit_ = line.cut_right(line.w * submit_share, space::s);
    line_ = line;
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
    field_.handle(input);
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
            const PadKey& pressed = pad_keys[key];
            field_.handle(pressed.edits ? Input{at, ActionInput{*pressed.edits}}
                                        : Input{at, TextInput{std::string(pressed.types)}});
            pressed_key_ = key;
        }
    }
    return submit_.contains(pointer.at);
}

void AnswerPad::clear() {
    field_.set_text("");
    pressed_key_.reset();
}

void AnswerPad::draw(Canvas& canvas, std::string_view placeholder, Instant now) const {
    const Theme& theme = canvas.theme();
    field_.draw(canvas, line_, placeholder, now);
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

} // namespace wonderland
