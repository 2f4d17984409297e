#pragma once

#include "engine/base/range.hpp"
#include "ui/widgets/text_field.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

/// A column of text fields over a row of buttons, with one focus among them. Unlike a `Menu`'s,
/// the focus doesn't follow the pointer, so a nudged mouse can't interrupt typing.
class ClashFields {
public:
    /// What an input did. At most one is set.
    struct Use {
        std::optional<int> edited;  ///< The field whose text it changed.
        std::optional<int> entered; ///< The field in which it was Enter.
        std::optional<int> pushed;  ///< The button.
    };

    /// Each field holds at most `longest` characters.
    explicit ClashFields(int longest) : longest_(longest) {}

    /// A field that is added later takes the focus.
    void resize(int fields);
    /// A press anywhere in `row` gives it the focus. Its caret stays if the text is as it was.
    void set_field(int index, Rect row, Rect box, const std::string& text);
    void set_buttons(std::vector<Rect> boxes) { buttons_ = std::move(boxes); }

    Use handle(const Input& input);
    /// Moves to the next field, or from the last one to the last button.
    void advance();

    [[nodiscard]] bool is_typing() const { return !button_; }
    /// The field that has the focus, or had it last.
    [[nodiscard]] int field() const { return field_; }
    [[nodiscard]] std::optional<int> button() const { return button_; }
    [[nodiscard]] const std::string& text(int index) const { return fields_[index].text; }
    [[nodiscard]] Rect field_box(int index) const { return fields_[index].box; }
    [[nodiscard]] Rect button_box(int index) const { return buttons_[index]; }

    /// A field in conflict is underlined, since an outline would pass for the focus.
    void draw_field(Canvas& canvas, int index, std::string_view placeholder, bool is_in_conflict,
                    Instant now, bool has_cursor) const;
    /// The last button is the main one.
    void draw_button(Canvas& canvas, int index, std::string_view label, bool has_cursor) const;

private:
    struct Field {
        TextField editor;
        std::string text;
        Rect row;
        Rect box;
    };

    Use press(Point point);
    void step(int way);
    void focus_field(int index);

    int longest_;
    std::vector<Field> fields_;
    std::vector<Rect> buttons_;
    int field_ = 0;
    std::optional<int> button_;
};

} // namespace wonderland
