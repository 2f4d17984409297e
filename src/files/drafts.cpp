#include "files/drafts.hpp"

#include "engine/format/text_edit.hpp"
#include "engine/import/import.hpp"
#include "files/file_name.hpp"
#include "files/level_file.hpp"
#include "files/pack.hpp"
#include "files/pack_names.hpp"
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

Result<void> Drafts::save(Work& work, const fs::path& pack) const {
    fs::path file = work.file;
    if (file.empty()) {
        const fs::path usual = my_levels_in(levels_);
        const fs::path folder = pack.empty() ? usual : pack;
        if (!is_own(folder) && !pack.empty()) {
            return failure("That pack is not one of your own. Choose another in the Level tab.");
        }
        if (folder == usual && !is_taken(folder / pack_file_name)) {
            if (auto written = write_file_atomically(
                    folder / pack_file_name, "title: My Levels\nabout: Made in the workshop.\n");
                !written) {
                return written;
            }
        }
        const std::string name = file_stem_for(value_of(work.text, "title")) + ".txt";
        const auto others = load_pack(folder).level_paths;
        file = others.empty() && folder != usual ? numbered_path(folder, 1, name)
                                                 : path_after(folder, others, name);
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

Result<void> Drafts::follow(const fs::path& from, const fs::path& to) const {
    const auto whole = [](const fs::path& path) {
        std::error_code error;
        return fs::weakly_canonical(path, error);
    };
    for (Work& work : unsaved()) {
        const fs::path within = whole(work.file).lexically_relative(whole(from));
        if (work.file.empty() || within.empty() || *within.begin() == "..") {
            continue;
        }
        work.file = within == "." ? to : to / within;
        if (auto kept = keep_unsaved(work); !kept) {
            return kept;
        }
    }
    return {};
}

} // namespace wonderland
