#pragma once

#include "engine/format/diagnostics.hpp"
#include "engine/level/pack_info.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace wonderland {

/// A folder's levels, not yet read, and what its `pack.txt` says.
struct Pack {
    std::filesystem::path folder;
    PackInfo info; ///< Without a title of its own, it has the folder's name.
    std::vector<std::filesystem::path> level_paths;

    /// Problems with `pack.txt`, or with listing the folder, and the same for a terminal.
    Diagnostics diagnostics;
    std::string report;
};

inline constexpr std::string_view pack_file_name = "pack.txt";

/// The `.txt` files directly in the folder, in natural order.
[[nodiscard]] Pack load_pack(const std::filesystem::path& folder);

/// The packs in and under a folder, in natural order. Hidden folders are passed over, and a
/// folder that links lead to twice is listed once.
[[nodiscard]] std::vector<Pack> find_packs(const std::filesystem::path& root);

} // namespace wonderland
