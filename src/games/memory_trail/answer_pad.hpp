#pragma once

#include "platform/input.hpp"
#include "ui/widgets/text_field.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

/// An answer being typed, by the keyboard or on a keypad beside it.
class AnswerPad {
public:
    /// With `letters`, which each get a key, it takes digits and letters. Without, numbers.
    explicit AnswerPad(std::u32string_view letters = {});

    /// How many rows the letters' keys take.
    [[nodiscard]] int letter_rows() const;

    /// `line` holds the field and its button.
    void arrange(Rect line, Rect keypad, Rect letters = {});

    /// Says whether this input hands the answer in.
    bool handle(const Input& input);

    [[nodiscard]] std::string text() const { return field_.text(); }
    void clear();

    void draw(Canvas& canvas, std::string_view placeholder, Instant now) const;

private:
    /// A key either types or edits.
    struct PadKey {
        std::string label;
        std::string types;
        std::optional<Action> edits;
        Rect box;
    };

    bool point(const PointerInput& pointer, Instant at);

    TextField field_;
    Rect line_;
    Rect submit_;
    /// The keypad in reading order, and then the letters. One that does nothing is left off.
    std::vector<PadKey> keys_;
    Point pointer_;
    std::optional<int> pressed_key_;
};

} // namespace wonderland
