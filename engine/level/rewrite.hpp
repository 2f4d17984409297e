#pragma once

#include "engine/level/level.hpp"

#include <span>

namespace wonderland {

/// A level's text with a puzzle written into it, in place of the `stale` keys. Lines that already
/// say what the puzzle does, blocks that aren't stale, and comments all stay.
[[nodiscard]] std::string with_puzzle(std::string_view text, const Puzzle& puzzle,
                                      std::span<const std::string_view> stale);

/// With each of the lines, such as `size: 6x6`, in place of any that has its key.
[[nodiscard]] std::string with_settings(std::string_view text, std::string_view lines);

[[nodiscard]] std::string without_keys(std::string_view text,
                                       std::span<const std::string_view> keys);

} // namespace wonderland
