#include "files/pack.hpp"

#include "engine/base/text.hpp"
#include "engine/format/limits.hpp"
#include "files/level_file.hpp"

#include <algorithm>
#include <set>

namespace wonderland {
namespace {

namespace fs = std::filesystem;

Pack empty_pack(const fs::path& folder) {
    return {.folder = folder, .file = {folder}};
}

void collect_packs(const fs::path& folder, int depth, std::set<fs::path>& visited,
                   std::vector<Pack>& packs) {
    std::error_code error;
    if (!visited.insert(fs::canonical(folder, error)).second) {
        return;
    }
    if (depth > limits::nesting) {
        packs.emplace_back(empty_pack(folder))
            .file.diagnostics.error(
                {}, "this folder lies more than {} deep, and is not searched: move it up",
                limits::nesting);
        return;
    }
    if (Pack pack = load_pack(folder);
        !pack.level_paths.empty() || pack.file.diagnostics.has_errors()) {
        packs.push_back(std::move(pack));
    }
    for (const fs::path& path : list_folder(folder, error)) {
        if (fs::is_directory(path, error)) {
            collect_packs(path, depth + 1, visited, packs);
        }
    }
}

} // namespace

std::vector<fs::path> list_folder(const fs::path& folder, std::error_code& error) {
    std::vector<fs::path> paths;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator{};
         entry.increment(error)) {
        if (!entry->path().filename().string().starts_with('.')) {
            paths.push_back(entry->path());
        }
    }
    std::ranges::sort(paths, natural_less,
                      [](const fs::path& path) { return path.filename().string(); });
    return paths;
}

Pack load_pack(const fs::path& folder) {
    Pack pack = empty_pack(folder);
    std::error_code unlisted;
    std::error_code error;
    for (const fs::path& path : list_folder(folder, unlisted)) {
        // Reading a pipe or a device could wait forever. A broken link is listed, with its error.
        const auto status = fs::status(path, error);
        if (ascii_lower(path.extension().string()) != ".txt" || fs::is_directory(status) ||
            fs::is_other(status)) {
            continue;
        }
        if (ascii_lower(path.filename().string()) == pack_file_name) {
            pack.file = read_source(path);
            pack.info = read_pack_info(pack.file.source, pack.file.diagnostics);
        } else {
            pack.level_paths.push_back(path);
        }
    }
    if (unlisted) {
        pack.file.diagnostics.error({}, "can't list the folder: {}", unlisted.message());
    }
    if (pack.info.title.empty()) {
        pack.info.title =
            title_from_name(fs::weakly_canonical(folder, error).filename() += ".pack");
    }
    return pack;
}

std::vector<Pack> find_packs(const fs::path& root) {
    std::set<fs::path> visited;
    std::vector<Pack> packs;
    collect_packs(root, 0, visited, packs);
    return packs;
}

bool is_pack_file(const fs::path& path) {
    std::error_code error;
    return ascii_lower(path.filename().string()) == pack_file_name && fs::exists(path, error);
}

std::vector<Pack> require_packs(const fs::path& folder) {
    auto packs = find_packs(folder);
    if (packs.empty()) {
        packs.emplace_back(empty_pack(folder))
            .file.diagnostics.error({},
                                    "there are no levels in this folder: a level is a .txt file");
    }
    return packs;
}

} // namespace wonderland
