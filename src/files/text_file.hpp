#pragma once

#include "engine/base/result.hpp"

#include <filesystem>
#include <string>
#include <string_view>

namespace wonderland {

/// The file's text as UTF-8, from any encoding that `decode_text` knows.
[[nodiscard]] Result<std::string> read_text_file(const std::filesystem::path& path);

enum class Wait {
    for_disk,
    /// For a file that can be made again, and is written during play. A power cut may empty it.
    no,
};

/// Replaces the file all at once, making its folder if need be: after a crash it holds the old
/// bytes or the new ones. It keeps its permissions, and a link to it stays a link.
[[nodiscard]] Result<void> write_file_atomically(const std::filesystem::path& path,
                                                 std::string_view bytes,
                                                 Wait wait = Wait::for_disk);

} // namespace wonderland
