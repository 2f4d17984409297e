#pragma once

#include "platform/disk.hpp"

#include <filesystem>
#include <string>

namespace wonderland {

/// The file's text as UTF-8, from any encoding that `decode_text` knows.
[[nodiscard]] Result<std::string> read_text_file(const std::filesystem::path& path);

} // namespace wonderland
