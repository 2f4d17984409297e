#pragma once

#include "engine/format/diagnostics.hpp"

#include <string>
#include <string_view>

namespace wonderland {

/// What a pack's `pack.txt` says.
struct PackInfo {
    std::string title;
    std::string about;
};

/// Reads `title:` and `about:`. A file of one plain line is taken as the title.
[[nodiscard]] PackInfo read_pack_info(std::string_view text, Diagnostics& diagnostics);

} // namespace wonderland
