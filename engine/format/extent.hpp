#pragma once

#include "engine/format/diagnostics.hpp"

#include <string_view>

namespace wonderland {

/// Whether the text has at most `most_lines` lines and `limits::values` values. If not, it reports
/// the line that is too many. It takes one pass and no memory, so readers ask it before they cut
/// a text into pieces.
[[nodiscard]] bool check_extent(std::string_view text, int most_lines, Diagnostics& diagnostics);

} // namespace wonderland
