#pragma once

#include "engine/games/category_clash/state.hpp"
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
    using Verb = ClashMove::Verb;
    struct Button {
        std::string_view label;
        Verb verb;
        Rect box;
    };

    /// Each field holds at most `longest` characters, and editing it makes a move of `edit_verb`.
    /// The last button is the main one.
    ClashFields(int longest, Verb edit_verb, std::vector<Button> buttons)
        : longest_(longest), edit_verb_(edit_verb), buttons_(std::move(buttons)) {}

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

    void arrange_buttons(Rect row) {
        for (int index = 0; index < count_of(buttons_); ++index) {
            buttons_[index].box = row.column(index, count_of(buttons_), space::m);
        }
    }

    std::optional<ClashMove> handle(const Input& input) {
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
            return input.picks() ? std::optional(ClashMove{buttons_[*button_].verb}) : std::nullopt;
        } else if (input.is(Action::confirm)) {
            // From the last field, Enter goes to the main button.
            step(field_ + 1 < count_of(fields_) ? 1 : count_of(buttons_));
        } else {
            Field& field = fields_[field_];
            field.editor.handle(input);
            if (field.editor.text() != field.text) {
                field.text = field.editor.text();
                return ClashMove{edit_verb_, field_, field.text};
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] bool is_typing() const { return !button_; }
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

    void draw_buttons(Canvas& canvas, bool has_cursor) const {
        for (int index = 0; index < count_of(buttons_); ++index) {
            draw_button(canvas, buttons_[index].box, buttons_[index].label,
                        index + 1 == count_of(buttons_) ? Emphasis::primary : Emphasis::plain,
                        has_cursor && index == button_);
        }
    }

private:
    struct Field {
        TextField editor;
        std::string text;
        Rect row;
        Rect box;
    };

    std::optional<ClashMove> press(Point point) {
        for (int index = 0; index < count_of(fields_); ++index) {
            if (fields_[index].row.contains(point)) {
                focus_field(index);
            }
        }
        const auto button = std::ranges::find_if(
            buttons_, [&](const Button& each) { return each.box.contains(point); });
        return button == buttons_.end() ? std::nullopt : std::optional(ClashMove{button->verb});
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

    void focus_field(int index) {
        field_ = index;
        button_.reset();
    }

    int longest_;
    Verb edit_verb_;
    std::vector<Button> buttons_;
    std::vector<Field> fields_;
    int field_ = 0;
    std::optional<int> button_;
};

} // namespace wonderland
