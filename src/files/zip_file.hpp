#pragma once

#include "engine/base/result.hpp"

#include <filesystem>

namespace wonderland {

/// By its extension, since many documents are ZIP files inside.
[[nodiscard]] bool is_zip_file(const std::filesystem::path& path);

/// Writes the files that are directly in the folder as a ZIP file, in a folder of that name.
[[nodiscard]] Result<void> zip_folder(const std::filesystem::path& folder,
                                      const std::filesystem::path& zip);

/// Puts its `.txt` files, in their folders, into a scratch folder that is named after it.
[[nodiscard]] Result<std::filesystem::path> unzip_levels(const std::filesystem::path& zip);

} // namespace wonderland
