#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace wonderland {

/// A title as a file name that is safe anywhere: its letters and digits, with dashes between words.
[[nodiscard]] std::string file_stem_for(std::string_view title);

/// A path in the folder, named after the title, that no file has yet. `extension` has its dot.
[[nodiscard]] std::filesystem::path unused_path(const std::filesystem::path& folder,
                                                std::string_view title, std::string_view extension);

} // namespace wonderland
