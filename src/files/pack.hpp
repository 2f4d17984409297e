#pragma once

#include "engine/level/pack_info.hpp"
#include "files/text_file.hpp"

#include <vector>

namespace wonderland {

/// A folder's levels, not yet read, and what its `pack.txt` says.
struct Pack {
    std::filesystem::path folder;
    PackInfo info; ///< Without a title of its own, it has the folder's name.
    std::vector<std::filesystem::path> level_paths;
    SourceFile file; ///< `pack.txt`, or else the folder, with the problems of both.
};

inline constexpr std::string_view pack_file_name = "pack.txt";

/// What is directly in the folder and isn't hidden, in natural order.
[[nodiscard]] std::vector<std::filesystem::path> list_folder(const std::filesystem::path& folder,
                                                             std::error_code& error);

/// The `.txt` files directly in the folder, in natural order.
[[nodiscard]] Pack load_pack(const std::filesystem::path& folder);

/// The packs in and under a folder, in natural order. Hidden folders are passed over, and a
/// folder that links lead to twice is listed once.
[[nodiscard]] std::vector<Pack> find_packs(const std::filesystem::path& root);

/// Whether it is a `pack.txt`, which a shell's `*.txt` brings along with the levels.
[[nodiscard]] bool is_pack_file(const std::filesystem::path& path);

/// Like `find_packs`, but a folder with no levels gives one pack, which has that as its error.
[[nodiscard]] std::vector<Pack> require_packs(const std::filesystem::path& folder);

} // namespace wonderland
