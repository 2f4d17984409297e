#include "ui/imgui/form.hpp"
#include "ui/text/description.hpp"
#include "ui/text/text_box.hpp"

#include <algorithm>
#include <iterator>

// A form, as a screen reader has it.

namespace wonderland {

void Form::name_control(std::string_view label, std::string_view kind, std::string_view value) {
    if (!has_keyboard_ || count_ != focus_) {
        return;
    }
    focused_words_.clear();
    for (const std::string_view part : {label, kind, value}) {
        if (!part.empty()) {
            focused_words_.append(focused_words_.empty() ? "" : ", ").append(part);
        }
    }
}

void Form::describe(Description& words) const {
    if (!panel_) {
        return;
    }
    words.hush(panel_);
    for (const Part& part : parts_) {
        if (part.shape == Part::Shape::paragraph) {
            words.remarks.push_back({std::string(part.text)});
        }
    }
    const auto ring = std::ranges::find(parts_, Part::Shape::focus_ring, &Part::shape);
    if (ring == parts_.end()) {
        return;
    }
    words.focus = {focused_words_, focus_};
    const auto box = text_boxes_.find(focus_);
    if (!is_editing() || box == text_boxes_.end()) {
        return;
    }
    const TextRows& rows = box->second->rows();
    const int row = rows.row_of(box->second->caret());
    words.typed = rows.text_of(row);
    if (focused_kind_ == Kind::editor) {
        words.focus.words += fmt::format(", row {}", row + 1);
        return;
    }
    // A field's name may stand to its left.
    const auto name =
        std::find_if(std::make_reverse_iterator(ring), parts_.rend(), [&](auto& part) {
            const Point middle = part.box.center();
            return part.shape == Part::Shape::label && middle.x < ring->box.x &&
                   middle.y > ring->box.y && middle.y < ring->box.bottom();
        });
    if (name != parts_.rend()) {
        words.focus.words.insert(0, std::string(name->text) + ", ");
    }
}

} // namespace wonderland
