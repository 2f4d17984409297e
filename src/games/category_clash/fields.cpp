#include "games/category_clash/fields.hpp"

#include "ui/widgets/widgets.hpp"

#include <algorithm>
#include <utility>

namespace wonderland {

void ClashFields::resize(int fields) {
    if (!fields_.empty() && fields > count_of(fields_)) {
        focus_field(fields - 1);
    }
    fields_.resize(fields, {TextField(longest_)});
    field_ = std::min(field_, fields - 1);
}

void ClashFields::set_field(int index, Rect row, Rect box, const std::string& text) {
    Field& field = fields_[index];
    field.row = row;
    field.box = box;
    if (field.text != text) {
        field.text = text;
        field.editor.set_text(text);
    }
}

ClashFields::Use ClashFields::handle(const Input& input) {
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
        return {.pushed = input.picks() ? button_ : std::nullopt};
    } else if (input.is(Action::confirm)) {
        return {.entered = field_};
    } else {
        Field& field = fields_[field_];
        field.editor.handle(input);
        if (field.editor.text() != field.text) {
            field.text = field.editor.text();
            return {.edited = field_};
        }
    }
    return {};
}

ClashFields::Use ClashFields::press(Point point) {
    for (int index = 0; index < count_of(fields_); ++index) {
        if (fields_[index].row.contains(point)) {
            focus_field(index);
        }
    }
    for (int index = 0; index < count_of(buttons_); ++index) {
        if (buttons_[index].contains(point)) {
            return {.pushed = index};
        }
    }
    return {};
}

void ClashFields::advance() {
    if (field_ + 1 < count_of(fields_)) {
        ++field_;
    } else {
        button_ = count_of(buttons_) - 1;
    }
}

void ClashFields::step(int way) {
    const int fields = count_of(fields_);
    const int stops = fields + count_of(buttons_);
    const int stop = ((button_ ? fields + *button_ : field_) + way + stops) % stops;
    if (stop < fields) {
        focus_field(stop);
    } else {
        button_ = stop - fields;
    }
}

void ClashFields::focus_field(int index) {
    field_ = index;
    button_.reset();
}

void ClashFields::draw_field(Canvas& canvas, int index, std::string_view placeholder,
                             bool is_in_conflict, Instant now, bool has_cursor) const {
    const Field& field = fields_[index];
    field.editor.draw(canvas, field.box, placeholder, now,
                      has_cursor && is_typing() && index == field_);
    if (is_in_conflict) {
        canvas.box(field.box.inset(radius::control, space::xs).cut_bottom(space::xs), space::hair,
                   canvas.theme().bad);
    }
}

void ClashFields::draw_button(Canvas& canvas, int index, std::string_view label,
                              bool has_cursor) const {
    wonderland::draw_button(canvas, buttons_[index], label,
                            index + 1 == count_of(buttons_) ? Emphasis::primary : Emphasis::plain,
                            has_cursor && index == button_);
}

} // namespace wonderland
