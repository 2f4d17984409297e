#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

/// A link's compression: raw deflate, which starts out knowing the words of levels and replays.

namespace wonderland {

[[nodiscard]] std::string deflated(std::string_view text);

/// Nothing unless the bytes are one whole stream. It stops as soon as the text is longer than
/// `most`, and gives what it has.
[[nodiscard]] std::optional<std::string> inflated(std::string_view bytes, std::size_t most);

/// The CRC-32, as four bytes with the lowest first.
[[nodiscard]] std::string check_bytes(std::string_view bytes);

} // namespace wonderland
