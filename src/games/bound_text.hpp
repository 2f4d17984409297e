#pragma once

#include "engine/format/text_edit.hpp"
#include "games/edited_level.hpp"
#include "ui/imgui/form.hpp"

#include <string>

namespace wonderland {

/// The contents of a text control that edits part of a level. It keeps the author's half-typed
/// spaces and lines, and reads the level again only when something else has changed that.
struct BoundText {
    std::string typed;
    int revision = 0;

    template <class Read>
    void refresh(const EditedLevel& edited, Read read) {
        if (revision != edited.revision()) {
            typed = read();
            revision = edited.revision();
        }
    }

    void commit(EditedLevel& edited, std::string text, std::string_view gesture) {
        edited.change(std::move(text), gesture);
        revision = edited.revision();
    }

    /// A labelled field for a setting of one line.
    void setting_field(Form& form, EditedLevel& edited, std::string_view key,
                       std::string_view label, std::string_view placeholder) {
        refresh(edited, [&] { return edited.value(key); });
        form.row({1, 3});
        form.text(label, Tone::muted);
        if (form.field(placeholder, typed).changed) {
            commit(edited, with_setting(edited.text(), key, typed), key);
        }
    }
};

} // namespace wonderland
