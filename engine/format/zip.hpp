#pragma once

#include "engine/base/result.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

/// ZIP archives, in which a folder passes through a browser.

namespace wonderland {

struct ZipEntry {
    std::string name; ///< With a slash after each folder. Nothing says that it is safe as a path.
    std::string bytes;

    friend bool operator==(const ZipEntry&, const ZipEntry&) = default;
};

/// It compresses nothing, and takes up to 65,535 entries and 4 GiB.
[[nodiscard]] std::string write_zip(std::span<const ZipEntry> entries);

/// Reads stored and deflated entries, unless they come to more than `most_bytes`.
[[nodiscard]] Result<std::vector<ZipEntry>> read_zip(std::string_view archive,
                                                     std::size_t most_bytes);

} // namespace wonderland
