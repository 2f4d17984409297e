#pragma once

#include <optional>
#include <string>
#include <string_view>

/// Bytes as letters and digits alone. Base64 is 3% shorter, but chat programs take its `_` for
/// italics and leave its `-` off the end of a link.

namespace wonderland {

[[nodiscard]] bool is_link_letter(char c);

/// Each 8 bytes become 11 digits in base 62.
[[nodiscard]] std::string to_letters(std::string_view bytes);
/// Nothing unless `to_letters` gives this very text.
[[nodiscard]] std::optional<std::string> from_letters(std::string_view letters);

} // namespace wonderland
