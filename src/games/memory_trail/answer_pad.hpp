#pragma once

#include "engine/base/range.hpp"
#include "engine/base/unicode.hpp"
#include "platform/input.hpp"
#include "ui/board/drawing.hpp"
#include "ui/board/upright.hpp"
#include "ui/widgets/text_field.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

/// An answer being typed, by the keyboard or on a keypad beside it.
class AnswerPad {
public:
    /// With `letters`, which each get a key, it takes digits and letters. Without, numbers.
    explicit AnswerPad(std::u32string_view letters = {})
        : field_(longest_answer, letters.empty() ? is_numeric : is_alphanumeric),
          keys_{{"7", "7"},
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
                letters.empty() ? PadKey{"−", "-"} : PadKey{},
                {"0", "0"},
                letters.empty() ? PadKey{".", "."} : PadKey{},
                {"Space", " "}} {
        for (const char32_t letter : letters) {
            keys_.push_back({to_utf8(letter), to_utf8(letter)});
        }
    }

    /// How many rows the letters' keys take.
    [[nodiscard]] int letter_rows() const {
        return (count_of(keys_) - pad_size.area() + letters_across_ - 1) / letters_across_;
    }

    /// In an upright window the keys are a fingertip wide, across a panel of this width.
    void fit(const Viewport& viewport, float width) {
        is_flat_ = viewport.is_upright();
        letters_across_ = is_flat_ ? keys_across(width - 2 * upright_gap) : most_letters_across;
    }

    /// `line` holds the field and its button.
    void arrange(Rect line, Rect keypad, Rect letters = {}) {
        submit_ = line.cut_right(line.w * submit_share, space::s);
        line_ = line;

        is_flat_ ? lay_flat(keypad) : lay_square(keypad);
        if (const int rows = letter_rows(); rows > 0) {
            const int count = count_of(keys_) - pad_size.area();
            const Size size{rows, (count + rows - 1) / rows};
            letters.w = std::min(letters.w, widest_letter * to_float(size.cols));
            lay_out(pad_size.area(), count, size, letters, space::xs);
        }
    }

    /// Says whether this input hands the answer in.
    bool handle(const Input& input) {
        if (const auto* pointer = input.as<PointerInput>()) {
            return handle_pointer(*pointer, input.at);
        }
        const auto* typed = input.as<TextInput>();
        field_.handle(typed != nullptr ? Input{input.at, TextInput{in_capitals(typed->text)}}
                                       : input);
        return input.is(Action::confirm);
    }

    [[nodiscard]] std::string text() const { return field_.text(); }

    /// Where to click to type this answer and hand it in.
    [[nodiscard]] std::vector<Point> places_for(std::string_view answer) const {
        std::vector<Point> places;
        while (!answer.empty()) {
            const std::string typed = to_utf8(to_upper(take_code_point(answer)));
            if (const auto key = std::ranges::find(keys_, typed, &PadKey::types);
                key != keys_.end()) {
                places.push_back(key->box.center());
            }
        }
        places.push_back(submit_.center());
        return places;
    }

    void clear() {
        field_.set_text("");
        pressed_key_.reset();
    }

    void draw(Canvas& canvas, std::string_view placeholder, Instant now) const {
        const Theme& theme = canvas.theme();
        field_.draw(canvas, line_, placeholder, now);
        draw_button(canvas, submit_, "Answer", Emphasis::primary, false);
        for (int index = 0; index < count_of(keys_); ++index) {
            const PadKey& key = keys_[index];
            if ((key.types.empty() && !key.edits) || key.box.w == 0) {
                continue;
            }
            const Rect box = key.box.moved({0, pressed_key_ == index ? space::hair : 0});
            const bool is_letter_key = index >= pad_size.area();
            const float corner = is_letter_key ? radius::key : radius::control;
            draw_edged_box(canvas, box, corner, box.contains(pointer_) ? theme.lit : theme.raised);
            if (is_letter_key) {
                draw_symbol(canvas, key.label, box, theme.text);
            } else if (key.label.empty()) {
                draw_arrow(canvas, box.center(), canvas.viewport().roomy(type::body),
                           *direction_of(*key.edits), theme.muted);
            } else if (key.edits || key.types == " ") {
                draw_text(canvas, key.label, box.inset(space::xs), {type::caption, theme.muted});
            } else {
                draw_text(canvas, key.label, box.inset(space::xs), {type::heading, theme.text});
            }
        }
    }

private:
    static constexpr Size pad_size{4, 4};
    static constexpr int most_letters_across = 12;
    static constexpr float widest_letter = 76;
    static constexpr int longest_answer = 240;
    static constexpr float submit_share = 0.28F;
    static constexpr float word_column_share = 0.3F;

    static bool is_among(std::u32string_view characters, char32_t character) {
        return characters.find(character) != std::u32string_view::npos;
    }

    static bool is_numeric(char32_t character) { return is_among(U"0123456789 .,-", character); }

    static bool is_alphanumeric(char32_t character) {
        return is_among(U"0123456789 ,", character) || is_letter(character);
    }

    static std::string in_capitals(std::string_view text) {
        std::string capitals;
        while (!text.empty()) {
            capitals += to_utf8(to_upper(take_code_point(text)));
        }
        return capitals;
    }

    /// A key either types or edits.
    struct PadKey {
        std::string label;
        std::string types;
        std::optional<Action> edits;
        Rect box;
    };

    void lay_out(int first, int count, Size size, Rect box, float gap) {
        for (int index = 0; index < count; ++index) {
            keys_[first + index].box = slot_in(box, size, index, gap);
        }
    }

    void lay_square(Rect keypad) {
        // The last column has words on it, so it is wider.
        const Rect words = keypad.cut_right(keypad.w * word_column_share, space::s);
        for (int row = 0; row < pad_size.rows; ++row) {
            const int first = row * pad_size.cols;
            const int digits = pad_size.cols - 1;
            lay_out(first, digits, {1, digits}, keypad.row(row, pad_size.rows, space::s), space::s);
            keys_[first + digits].box = words.row(row, pad_size.rows, space::s);
        }
    }

    /// In two rows, with no room for the arrows.
    void lay_flat(Rect keypad) {
        constexpr std::array<std::string_view, 14> labels{"1", "2", "3", "4", "5", "−", "Erase",
                                                          "6", "7", "8", "9", "0", ".", "Space"};
        for (PadKey& key : keys_) {
            const auto place =
                static_cast<int>(std::ranges::find(labels, key.label) - labels.begin());
            key.box = place < count_of(labels)
                          ? slot_in(keypad, {2, count_of(labels) / 2}, place, space::xs)
                          : Rect{};
        }
    }

    bool handle_pointer(const PointerInput& pointer, Instant at) {
        pointer_ = pointer.at;
        if (pointer.phase != PointerInput::Phase::press) {
            pressed_key_ = pointer.held ? pressed_key_ : std::nullopt;
            return false;
        }
        for (int index = 0; index < count_of(keys_); ++index) {
            if (const PadKey& key = keys_[index]; key.box.contains(pointer.at)) {
                field_.handle(key.edits ? Input{at, ActionInput{*key.edits}}
                                        : Input{at, TextInput{key.types}});
                pressed_key_ = index;
            }
        }
        return submit_.contains(pointer.at);
    }

    TextField field_;
    Rect line_;
    Rect submit_;
    /// The keypad in reading order, and then the letters. One that does nothing is left off.
    std::vector<PadKey> keys_;
    bool is_flat_ = false;
    int letters_across_ = most_letters_across;
    Point pointer_;
    std::optional<int> pressed_key_;
};

} // namespace wonderland
