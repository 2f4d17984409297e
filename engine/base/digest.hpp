#pragma once

#include <string>
#include <string_view>

namespace wonderland {

/// The first half of the text's SHA-256, as 32 hexadecimal digits.
[[nodiscard]] std::string digest(std::string_view text);

} // namespace wonderland
