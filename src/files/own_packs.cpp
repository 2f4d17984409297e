#include "files/own_packs.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/text_edit.hpp"
#include "engine/import/import.hpp"
#include "files/file_name.hpp"
#include "files/level_file.hpp"
#include "files/pack_names.hpp"

#include <algorithm>
#include <tuple>

namespace wonderland {
namespace {

namespace fs = std::filesystem;

/// It holds a pack's title, since the name of its folder changes with its place.
constexpr std::string_view choice_file_name = "chosen-pack";

std::string quoted_name(const fs::path& path) {
    return quote(path.filename().string());
}

/// The text of a `pack.txt` with this title, and all else that it had.
Result<std::string> with_pack_title(std::string_view text, std::string_view title) {
    constexpr int longest_title = 200;
    const std::string plain = with_plain_spaces(printable(title));
    if (trim(plain).empty()) {
        return failure("Type a name for the pack first.");
    }
    if (count_code_points(plain) > longest_title) {
        return failure("A pack's name has at most {} characters.", longest_title);
    }
    const bool is_only_a_title =
        split(text, "\r\n").size() == 1 && text.find_first_of(":#") == std::string_view::npos;
    return with_setting(is_only_a_title ? "" : text, "title", plain);
}

Result<void> write_pack_title(const fs::path& folder, std::string_view title) {
    const Pack pack = load_pack(folder);
    const bool has_file = pack.file.path != folder;
    const fs::path file = has_file ? pack.file.path : folder / pack_file_name;
    return (has_file ? read_text_file(file) : "")
        .and_then([&](const std::string& text) { return with_pack_title(text, title); })
        .and_then([&](const std::string& text) { return write_file_atomically(file, text); });
}

Result<void> rename_if_free(const fs::path& from, const fs::path& to) {
    std::error_code error = std::make_error_code(std::errc::file_exists);
    if (!is_taken(to)) {
        fs::rename(from, to, error);
    }
    if (error) {
        return failure("Can't rename {} to {}: {}.", quoted_name(from), quoted_name(to),
                       error.message());
    }
    return {};
}

} // namespace

fs::path OwnPacks::last_chosen() const {
    const auto title = read_text_file(drafts_.levels().parent_path() / choice_file_name);
    for (const Pack& pack : title ? list() : std::vector<Pack>{}) {
        if (pack.info.title == trim(*title)) {
            return pack.folder;
        }
    }
    return {};
}

void OwnPacks::remember_choice(const Path& folder) const {
    std::ignore =
        write_file_atomically(drafts_.levels().parent_path() / choice_file_name,
                              folder.empty() ? "" : load_pack(folder).info.title, Wait::no);
}

std::string title_in_file(const fs::path& level) {
    const std::string title = value_of(read_text_file(level).value_or(""), "title");
    return title.empty() ? title_from_name(level) : printable(title);
}

std::vector<Pack> OwnPacks::list() const {
    std::vector<Pack> packs = find_packs(drafts_.levels());
    for (const Path& folder : folders_in(drafts_.levels())) {
        if (std::ranges::count(packs, folder, &Pack::folder) == 0 &&
            is_taken(folder / pack_file_name)) {
            packs.push_back(load_pack(folder));
        }
    }
    std::erase_if(packs, [&](const Pack& pack) { return !check_own(pack.folder); });
    std::ranges::sort(packs, [](const Pack& one, const Pack& other) {
        return std::ranges::lexicographical_compare(
            one.folder, other.folder,
            [](const auto& a, const auto& b) { return natural_less(a.string(), b.string()); });
    });
    return packs;
}

Result<void> OwnPacks::check_own(const Path& path) const {
    if (!is_taken(path)) {
        return failure("{} is no longer there: it was moved or deleted elsewhere.",
                       quoted_name(path));
    }
    if (!drafts_.is_own(path)) {
        return failure("{} is not among your own levels, so it is left as it is.",
                       quoted_name(path));
    }
    return {};
}

fs::path OwnPacks::new_folder(std::string_view title) const {
    return path_after(drafts_.levels(), folders_in(drafts_.levels()), file_stem_for(title));
}

Result<fs::path> OwnPacks::make(std::string_view title) const {
    const Path folder = new_folder(title);
    return with_pack_title("", title)
        .and_then(
            [&](const auto& text) { return write_file_atomically(folder / pack_file_name, text); })
        .map([&] { return Path(folder); });
}

Result<fs::path> OwnPacks::copy(const Path& folder, std::string_view suffix) const {
    const Pack pack = load_pack(folder);
    const std::string title = pack.info.title + std::string(suffix);
    // It is hidden until it is whole.
    const Path unfinished = path_after(drafts_.levels(), {}, ".copy");
    Result<void> done = with_pack_title(pack.file.source, title).and_then([&](const auto& text) {
        return write_file_atomically(unfinished / pack_file_name, text);
    });
    for (const Path& level : pack.level_paths) {
        done = done.and_then([&] { return read_text_file(level); }).and_then([&](const auto& text) {
            return write_file_atomically(unfinished / level.filename(), text);
        });
    }
    const Path copied = new_folder(title);
    done = done.and_then([&] { return rename_if_free(unfinished, copied); });
    if (std::error_code error; !done) {
        fs::remove_all(unfinished, error);
    }
    return done.map([&] { return Path(copied); });
}

Result<fs::path> OwnPacks::rename(const Path& folder, std::string_view title) const {
    return check_own(folder).and_then([&] { return write_pack_title(folder, title); }).map([&] {
        return folder;
    });
}

Result<fs::path> OwnPacks::move(const Path& level, const Path& folder) const {
    if (auto own = check_own(level).and_then([&] { return check_own(folder); }); !own) {
        return tl::unexpected(own.error());
    }
    std::error_code error;
    if (fs::equivalent(level.parent_path(), folder, error)) {
        return level;
    }
    if (fs::is_symlink(level, error)) {
        return failure("{} is a link, which would break. Move the level that it leads to.",
                       quoted_name(level));
    }
    const std::string name =
        unnumbered_name(level, count_of(load_pack(level.parent_path()).level_paths));
    const auto others = load_pack(folder).level_paths;
    const Rename rename{level, others.empty() ? numbered_path(folder, 1, name)
                                              : path_after(folder, others, name)};
    return rename_all({&rename, 1}).map([&] { return rename.to; });
}

Result<fs::path> OwnPacks::shift(const Path& path, int by) const {
    if (auto own = check_own(path); !own) {
        return tl::unexpected(own.error());
    }
    const Path parent = path.parent_path();
    std::vector<Path> order;
    if (std::error_code error; !fs::is_directory(path, error)) {
        order = load_pack(parent).level_paths;
    } else if (path != drafts_.levels()) {
        order = map_to_vector(list(), &Pack::folder);
        std::erase_if(order, [&](const Path& folder) { return folder.parent_path() != parent; });
    }
    const int from = static_cast<int>(std::ranges::find(order, path) - order.begin());
    const int to = from + by;
    if (from == count_of(order) || to < 0 || to >= count_of(order)) {
        return failure("It is already {} in its folder.", by < 0 ? "first" : "last");
    }
    order.erase(order.begin() + from);
    order.insert(order.begin() + to, path);

    std::vector<Rename> renames;
    renames.reserve(order.size());
    for (const Path& each : order) {
        renames.push_back({each, numbered_path(parent, count_of(renames) + 1,
                                               unnumbered_name(each, count_of(order)), each)});
    }
    const Path shifted = renames[to].to;
    std::erase_if(renames, [](const Rename& rename) { return rename.from == rename.to; });
    return rename_all(renames).map([&] { return Path(shifted); });
}

/// A title that comes from a name is written down, if the new name would give another.
Result<void> OwnPacks::keep_title(const Rename& rename) const {
    const auto& [from, to] = rename;
    if (std::error_code error; fs::is_directory(from, error)) {
        const std::string title = load_pack(from).info.title;
        const auto title_of = [](Path folder) { return title_from_name(folder += ".pack"); };
        return title == title_of(from) && title != title_of(to) ? write_pack_title(from, title)
                                                                : Result<void>{};
    }
    if (title_from_name(from) == title_from_name(to) || !drafts_.is_own(from)) {
        return {};
    }
    const auto text = read_text_file(from);
    return text && is_canonical(*text) && value_of(*text, "title").empty()
               ? write_file_atomically(from, with_setting(*text, "title", title_from_name(from)))
               : Result<void>{};
}

Result<void> OwnPacks::rename_all(std::span<const Rename> renames) const {
    Result<void> result;
    std::size_t done = 0;
    while (result && done < renames.size()) {
        const Rename& rename = renames[done];
        result =
            keep_title(rename).and_then([&] { return rename_if_free(rename.from, rename.to); });
        if (result) {
            ++done;
            result = drafts_.follow(rename.from, rename.to);
        }
    }
    if (result) {
        return {};
    }
    bool is_undone = true;
    while (done-- > 0) {
        const Rename& rename = renames[done];
        is_undone = rename_if_free(rename.to, rename.from).and_then([&] {
            return drafts_.follow(rename.to, rename.from);
        }) && is_undone;
    }
    return failure("{} {}", result.error(),
                   is_undone ? "The order is as it was."
                             : "No level is lost, but check the order.");
}

} // namespace wonderland
