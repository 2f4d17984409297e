#include "files/pack.hpp"

#include "engine/base/text.hpp"
#include "engine/format/limits.hpp"
#include "files/level_file.hpp"
#include "files/text_file.hpp"

#include <algorithm>
#include <set>

namespace wonderland {
namespace {

namespace fs = std::filesystem;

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

void collect_packs(const fs::path& folder, int depth, std::set<fs::path>& visited,
                   std::vector<Pack>& packs) {
    std::error_code error;
    if (!visited.insert(fs::canonical(folder, error)).second) {
        return;
    }
    if (depth > limits::nesting) {
        Pack& pack = packs.emplace_back(Pack{.folder = folder});
        pack.diagnostics.error(
            {}, "this folder lies more than {} deep, and is not searched: move it up",
            limits::nesting);
        pack.report = render(pack.diagnostics, folder.string(), "");
        return;
    }
    if (Pack pack = load_pack(folder); !pack.level_paths.empty() || pack.diagnostics.has_errors()) {
        packs.push_back(std::move(pack));
    }
    for (const fs::path& path : list_folder(folder, error)) {
        if (fs::is_directory(path, error)) {
            collect_packs(path, depth + 1, visited, packs);
        }
    }
}

} // namespace

Pack load_pack(const fs::path& folder) {
    Pack pack{.folder = folder};
    std::error_code error;
    const auto paths = list_folder(folder, error);
    if (error) {
        pack.diagnostics.error({}, "can't list the folder: {}", error.message());
        pack.report = render(pack.diagnostics, folder.string(), "");
    }
    for (const fs::path& path : paths) {
        // Reading a pipe or a device could wait forever. A broken link is listed, with its error.
        const auto status = fs::status(path, error);
        if (ascii_lower(path.extension().string()) != ".txt" || fs::is_directory(status) ||
            fs::is_other(status)) {
            continue;
        }
        if (ascii_lower(path.filename().string()) != pack_file_name) {
            pack.level_paths.push_back(path);
            continue;
        }
        const auto text = read_text_file(path);
        if (text) {
            pack.info = read_pack_info(*text, pack.diagnostics);
        } else {
            pack.diagnostics.error({}, "{}", text.error());
        }
        pack.report = render(pack.diagnostics, path.string(), text.value_or(""));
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

} // namespace wonderland
