#pragma once

#include "engine/format/diagnostics.hpp"
#include "platform/disk.hpp"

#include <filesystem>
#include <string>

namespace wonderland {

/// The file's text as UTF-8, from any encoding that `decode_text` knows.
[[nodiscard]] Result<std::string> read_text_file(const std::filesystem::path& path);

/// A file that a person may have written, with what is wrong with it.
struct SourceFile {
    std::filesystem::path path;
    std::string source;
    Diagnostics diagnostics;

    /// The diagnostics, for a terminal.
    [[nodiscard]] std::string report() const { return render(diagnostics, path.string(), source); }
};

/// A file that can't be read has that as its one error.
[[nodiscard]] SourceFile read_source(const std::filesystem::path& path);

} // namespace wonderland
