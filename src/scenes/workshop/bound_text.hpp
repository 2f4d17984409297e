#pragma once

#include "engine/format/text_edit.hpp"
#include "scenes/workshop/manuscript.hpp"
#include "ui/form.hpp"

#include <string>

namespace wonderland {

/// What a text control holds of a manuscript. It keeps the author's half-typed spaces and lines,
/// and takes the manuscript's word only when something else has changed that.
struct BoundText {
    std::string typed;
    int revision = 0;

    template <class Read>
    void refresh(const Manuscript& manuscript, Read read) {
        if (revision != manuscript.revision()) {
            typed = read();
            revision = manuscript.revision();
        }
    }

    void commit(Manuscript& manuscript, std::string text, std::string_view gesture) {
        manuscript.change(std::move(text), gesture);
        revision = manuscript.revision();
    }

    /// A labelled field for a setting of one line.
    void setting_field(Form& form, Manuscript& manuscript, std::string_view key,
                       std::string_view label, std::string_view placeholder) {
        refresh(manuscript, [&] { return manuscript.value(key); });
        form.row({1, 3});
        form.text(label, Tone::muted);
        if (form.field(placeholder, typed).changed) {
            commit(manuscript, with_setting(manuscript.text(), key, typed), key);
        }
    }
};

} // namespace wonderland
