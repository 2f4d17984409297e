#include "files/drafts.hpp"

#include "engine/format/text_edit.hpp"
#include "engine/import/import.hpp"
#include "files/file_name.hpp"
#include "files/level_file.hpp"
#include "files/pack.hpp"
#include "files/text_file.hpp"

namespace wonderland {
namespace {

namespace fs = std::filesystem;

/// Unsaved work is its level's text under this comment, which goes on to name the level's file
/// relative to the player's levels. So it is itself a level, and needs no format of its own.
constexpr std::string_view rescue_heading = "# Unsaved work on: ";

} // namespace

bool Drafts::is_own(const fs::path& path) const {
    std::error_code error;
    const fs::path relative = fs::relative(path, levels_, error);
    return !error && !relative.empty() && *relative.begin() != "..";
}

Result<Work> Drafts::open(const fs::path& path) const {
    const LevelFile file = load_level(path, Strictness::well_formed);
    if (!file.source.empty() && is_canonical(file.source)) {
        const bool keeps_name = is_own(path) || !value_of(file.source, "title").empty();
        return Work{keeps_name ? file.source
                               : with_setting(file.source, "title", title_from_name(path)),
                    is_own(path) ? path : fs::path{}};
    }
    if (file.level) {
        return Work{write_level(*file.level)};
    }
    if (file.bare_list) {
        return Work{file.bare_list->as_level()};
    }
    if (file.source.empty()) {
        return tl::unexpected(file.diagnostics.first_error().message);
    }
    return Work{file.source, is_own(path) ? path : fs::path{}};
}

Result<void> Drafts::save(Work& work) const {
    fs::path file = work.file;
    if (file.empty()) {
        const fs::path pack = levels_ / "my-levels";
        if (std::error_code error; !fs::exists(pack / pack_file_name, error)) {
            if (auto written = write_file_atomically(
                    pack / pack_file_name, "title: My Levels\nabout: Made in the workshop.\n");
                !written) {
                return written;
            }
        }
        file = unused_path(pack, value_of(work.text, "title"), ".txt");
    }
    return write_file_atomically(file, tidied(work.text)).map([&] {
        work.file = file;
        drop_unsaved(work);
    });
}

Result<void> Drafts::keep_unsaved(Work& work) const {
    if (work.rescue.empty()) {
        work.rescue = unused_path(rescues_, value_of(work.text, "title"), ".txt");
    }
    std::error_code error;
    const fs::path relative =
        work.file.empty() ? fs::path{} : fs::relative(work.file, levels_, error);
    const std::string text =
        fmt::format("{}{}\n{}", rescue_heading, relative.generic_string(), work.text);
    return write_file_atomically(work.rescue, text, Wait::no).map([&] {
        jobs_.start([file = work.rescue] {
            sync_to_disk(file);
            return true;
        });
    });
}

void Drafts::drop_unsaved(Work& work) {
    std::error_code absent;
    fs::remove(work.rescue, absent);
    work.rescue.clear();
}

std::vector<Work> Drafts::unsaved() const {
    std::vector<Work> found;
    for (const fs::path& path : load_pack(rescues_).level_paths) {
        const auto read = read_text_file(path);
        if (!read) {
            continue;
        }
        const std::string& text = *read;
        if (const auto end = text.find('\n');
            text.starts_with(rescue_heading) && end != std::string::npos) {
            const std::string name =
                text.substr(rescue_heading.size(), end - rescue_heading.size());
            const bool has_file = !name.empty() && is_own(levels_ / name);
            found.push_back({text.substr(end + 1), has_file ? levels_ / name : fs::path{}, path});
        }
    }
    return found;
}

} // namespace wonderland
