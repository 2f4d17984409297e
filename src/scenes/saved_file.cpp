#include "scenes/saved_file.hpp"

#include "platform/clipboard.hpp"
#include "platform/folders.hpp"
#include "ui/text/phrase.hpp"

namespace wonderland {

void show_saved_file(Form& form, const std::filesystem::path& path) {
    form.note(printable_phrase(path.native()), Tone::good);
    form.row({1, 1});
    if (form.button("Open it")) {
        open_in_desktop(path);
    }
    if (form.button("Copy the path")) {
        copy_to_clipboard(path.string());
    }
}

} // namespace wonderland
