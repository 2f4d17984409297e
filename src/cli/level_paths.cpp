#include "cli/level_paths.hpp"

#include "engine/base/text.hpp"

namespace wonderland {

bool is_pack_file(const std::filesystem::path& path) {
    std::error_code error;
    return ascii_lower(path.filename().string()) == pack_file_name &&
           std::filesystem::exists(path, error);
}

std::vector<Pack> require_packs(const std::filesystem::path& folder) {
    auto packs = find_packs(folder);
    if (packs.empty()) {
        Pack& none = packs.emplace_back(Pack{.folder = folder});
        none.diagnostics.error({}, "there are no levels in this folder: a level is a .txt file");
        none.report = render(none.diagnostics, folder.string(), "");
    }
    return packs;
}

} // namespace wonderland
