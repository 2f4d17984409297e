#pragma once

#include "platform/input.hpp"
#include "ui/canvas.hpp"

#include <optional>
#include <string>

namespace wonderland {

/// A line of numbers being typed, by the keyboard or on a keypad beside it.
class AnswerPad {
public:
    /// `line` holds the field and its button.
    void arrange(Rect line, Rect keypad);

    /// Says whether this input hands the answer in.
    bool handle(const Input& input);

    [[nodiscard]] const std::string& text() const { return text_; }
    void clear();

    void draw(Canvas& canvas, std::string_view placeholder, Instant now) const;

private:
    void insert(std::string_view typed);
    void edit(Action action);
    bool point(const PointerInput& pointer, Instant at);
    [[nodiscard]] Rect key_box(int key) const;
    void draw_field(Canvas& canvas, std::string_view placeholder, Instant now) const;

    std::string text_;
    std::size_t caret_ = 0;
    Instant edited_at_;

    Rect field_;
    Rect submit_;
    Rect keypad_;
    Point pointer_;
    std::optional<int> pressed_key_;
};

} // namespace wonderland
