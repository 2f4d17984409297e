#pragma once

#include "platform/input.hpp"
#include "ui/text_field.hpp"

#include <optional>
#include <string>

namespace wonderland {

/// A line of numbers being typed, by the keyboard or on a keypad beside it.
class AnswerPad {
public:
    AnswerPad();

    /// `line` holds the field and its button.
    void arrange(Rect line, Rect keypad);

    /// Says whether this input hands the answer in.
    bool handle(const Input& input);

    [[nodiscard]] std::string text() const { return field_.text(); }
    void clear();

    void draw(Canvas& canvas, std::string_view placeholder, Instant now) const;

private:
    bool point(const PointerInput& pointer, Instant at);
    [[nodiscard]] Rect key_box(int key) const;

    TextField field_;
    Rect line_;
    Rect submit_;
    Rect keypad_;
    Point pointer_;
    std::optional<int> pressed_key_;
};

} // namespace wonderland
