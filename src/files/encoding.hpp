#pragma once

#include "engine/base/result.hpp"

#include <string>

namespace wonderland {

/// A file's bytes as UTF-8. They may be UTF-8 or UTF-16 with a byte order mark, or without one,
/// UTF-8 or else Windows-1252.
[[nodiscard]] Result<std::string> decode_text(std::string bytes);

} // namespace wonderland
