#pragma once

#include "files/pack.hpp"

#include <filesystem>
#include <vector>

/// The paths that `check` and `print` are given.

namespace wonderland {

/// Whether it is a `pack.txt`, which a shell's `*.txt` brings along with the levels.
[[nodiscard]] bool is_pack_file(const std::filesystem::path& path);

/// Like `find_packs`, but a folder with no levels gives one pack, which has that as its error.
[[nodiscard]] std::vector<Pack> require_packs(const std::filesystem::path& folder);

} // namespace wonderland
