#pragma once

#include <cstddef>

/// The most that a link may hold.
namespace wonderland::limits {

/// After its head. Browsers refuse an address of a megabyte or two.
inline constexpr std::size_t link_letters = 500'000;
/// Of the text that it inflates to.
inline constexpr std::size_t link_text_bytes = std::size_t{4} << 20U;
inline constexpr int link_levels = 1000;
/// Of a whole link. A longer one is still made, with a warning that messages may cut it.
inline constexpr std::size_t message_letters = 2000;

} // namespace wonderland::limits
