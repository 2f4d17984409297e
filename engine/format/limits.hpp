#pragma once

#include <cstddef>

/// What a level may hold. Anything more is refused with a message.
namespace wonderland::limits {

inline constexpr std::size_t file_bytes = std::size_t{32} << 20U;
inline constexpr int lines = 100'000;
inline constexpr int board_side = 1000;
inline constexpr int targets = 10'000;

} // namespace wonderland::limits
