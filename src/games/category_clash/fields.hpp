#pragma once

#include "engine/base/range.hpp"
#include "ui/widgets/text_field.hpp"
#include "ui/widgets/widgets.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace wonderland {

/// A column of text fields over a row of buttons, with one focus among them. Unlike a `Menu`'s,
/// the focus doesn't follow the pointer, so a nudged mouse can't interrupt typing.
class ClashFields {
public:
    /// What an input did to a field or a button.
    struct Change {
        enum class Kind { edited, turned, pressed };
        Kind kind = Kind::pressed;
        int index = 0;
        int steps = 0; ///< Which way a dial was turned.
    };

    /// Each field holds at most `longest` characters. The last button is the main one.
    ClashFields(int longest, const std::vector<std::string_view>& labels)
        : longest_(longest),
          buttons_(map_to_vector(labels, [](std::string_view label) { return Button{label}; })) {}

    void relabel(int button, std::string_view label) { buttons_[button].label = label; }
    /// A dial takes no text. Left, Right, Space and a press turn it, and its owner draws it.
    void set_dial(int index, bool is_dial) { fields_[index].is_dial = is_dial; }

    void focus_field(int index) {
        field_ = index;
        button_.reset();
    }

    /// A field that is added later takes the focus.
    void resize(int fields) {
        if (!fields_.empty() && fields > count_of(fields_)) {
            focus_field(fields - 1);
        }
        fields_.resize(fields, {TextField(longest_)});
        field_ = std::min(field_, fields - 1);
    }

    /// A press anywhere in `row` gives it the focus. Its caret stays if the text is as it was.
    void set_field(int index, Rect row, Rect box, const std::string& text) {
        Field& field = fields_[index];
        field.row = row;
        field.box = box;
        if (field.text != text) {
            field.text = text;
            field.editor.set_text(text);
        }
    }

    void arrange_buttons(Rect row, float gap = space::m) {
        for (int index = 0; index < count_of(buttons_); ++index) {
            buttons_[index].box = row.column(index, count_of(buttons_), gap);
        }
    }

    std::optional<Change> handle(const Input& input) {
        if (const auto point = input.press()) {
            return press(*point);
        }
        if (button_ && input.repeats(Action::up)) {
            focus_field(count_of(fields_) - 1);
        } else if (button_ && input.repeats(Action::down)) {
            focus_field(0);
        } else if (input.repeats(Action::next) || input.repeats(Action::down) ||
                   (button_ && input.repeats(Action::right))) {
            step(1);
        } else if (input.repeats(Action::previous) || input.repeats(Action::up) ||
                   (button_ && input.repeats(Action::left))) {
            step(-1);
        } else if (button_) {
            return input.picks() ? std::optional(Change{.index = *button_}) : std::nullopt;
        } else if (input.is(Action::confirm)) {
            // From the last field, Enter goes to the main button.
            step(field_ + 1 < count_of(fields_) ? 1 : count_of(buttons_));
        } else {
            return change_field(input);
        }
        return std::nullopt;
    }

    [[nodiscard]] bool is_typing() const { return !button_ && !fields_[field_].is_dial; }
    [[nodiscard]] bool is_on_dial() const { return !button_ && fields_[field_].is_dial; }
    [[nodiscard]] Typing typing() const { return is_typing() ? Typing::text : Typing::nothing; }
    /// The field that has the focus, or had it last.
    [[nodiscard]] int field() const { return field_; }
    /// The label of the button that has the focus, if one has.
    [[nodiscard]] std::optional<std::string_view> button() const {
        return button_ ? std::optional(buttons_[*button_].label) : std::nullopt;
    }
    [[nodiscard]] const std::string& text(int index) const { return fields_[index].text; }
    [[nodiscard]] Rect field_box(int index) const { return fields_[index].box; }
    [[nodiscard]] Rect main_button_box() const { return buttons_.back().box; }

    /// A field in conflict is underlined, since an outline would pass for the focus.
    void draw_field(Canvas& canvas, int index, std::string_view placeholder, bool is_in_conflict,
                    Instant now, bool has_cursor) const {
        const Field& field = fields_[index];
        field.editor.draw(canvas, field.box, placeholder, now,
                          has_cursor && is_typing() && index == field_);
        if (is_in_conflict) {
            canvas.box(field.box.inset(radius::control, space::xs).cut_bottom(space::xs),
                       space::hair, canvas.theme().bad);
        }
    }

    /// The field that has the focus, or had it last, once more in another place.
    void draw_copy(Canvas& canvas, Rect box, std::string_view placeholder, Instant now,
                   bool has_cursor) const {
        fields_[field_].editor.draw(canvas, box, placeholder, now, has_cursor && is_typing());
    }

    void draw_buttons(Canvas& canvas, bool has_cursor) const {
        for (int index = 0; index < count_of(buttons_); ++index) {
            draw_button(canvas, buttons_[index].box, buttons_[index].label,
                        index + 1 == count_of(buttons_) ? Emphasis::primary : Emphasis::plain,
                        has_cursor && index == button_);
        }
    }

private:
    std::optional<Change> change_field(const Input& input) {
        Field& field = fields_[field_];
        if (field.is_dial) {
            if (input.is(Action::left) || input.is(Action::right) || input.is(Action::select)) {
                return Change{Change::Kind::turned, field_, input.is(Action::left) ? -1 : 1};
            }
            return std::nullopt;
        }
        field.editor.handle(input);
        if (field.editor.text() == field.text) {
            return std::nullopt;
        }
        field.text = field.editor.text();
        return Change{Change::Kind::edited, field_};
    }

    struct Button {
        std::string_view label;
        Rect box;
    };
    struct Field {
        TextField editor;
        std::string text;
        Rect row;
        Rect box;
        bool is_dial = false;
    };

    std::optional<Change> press(Point point) {
        for (int index = 0; index < count_of(fields_); ++index) {
            if (fields_[index].row.contains(point)) {
                focus_field(index);
                return is_on_dial() ? std::optional(Change{Change::Kind::turned, index, 1})
                                    : std::nullopt;
            }
        }
        for (int index = 0; index < count_of(buttons_); ++index) {
            if (buttons_[index].box.contains(point)) {
                return Change{.index = index};
            }
        }
        return std::nullopt;
    }

    void step(int by) {
        const int fields = count_of(fields_);
        const int stops = fields + count_of(buttons_);
        const int stop = ((button_ ? fields + *button_ : field_) + by + stops) % stops;
        if (stop < fields) {
            focus_field(stop);
        } else {
            button_ = stop - fields;
        }
    }

    int longest_;
    std::vector<Button> buttons_;
    std::vector<Field> fields_;
    int field_ = 0;
    std::optional<int> button_;
};

} // namespace wonderland
