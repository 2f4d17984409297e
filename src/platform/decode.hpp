#pragma once

#include <optional>
#include <string>

namespace wonderland {

/// As UTF-8, unless the bytes aren't of that encoding, such as "UTF-16LE" or "WINDOWS-1252".
[[nodiscard]] std::optional<std::string> decode(std::string bytes, const char* encoding);

} // namespace wonderland
