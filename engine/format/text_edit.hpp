#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Changes to a level's text that touch only the lines they must, so that the author's comments,
/// order and spacing stay. They work on texts with errors too.

namespace wonderland {

/// The value lines of a key, or none if it is absent.
[[nodiscard]] std::vector<std::string> lines_of(std::string_view text, std::string_view key);
/// The first of them, or an empty string.
[[nodiscard]] std::string value_of(std::string_view text, std::string_view key);

/// A new setting goes after the last one that stands above the blocks. An empty value removes it.
[[nodiscard]] std::string with_setting(std::string_view text, std::string_view key,
                                       std::string_view value);

/// A new block goes at the end. With no lines, the block is removed.
[[nodiscard]] std::string with_block(std::string_view text, std::string_view key,
                                     std::span<const std::string> lines);

/// With LF line ends, no spaces before them, and one at the very end.
[[nodiscard]] std::string tidied(std::string_view text);

} // namespace wonderland
