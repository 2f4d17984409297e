#pragma once

#include "gallery/exhibits.hpp"

namespace wonderland::test {

/// Stores a clear of each of these for the park's player, with gold unless it is `relaxed`.
void store_clears(Park& park, std::span<const Listing> levels, bool relaxed = false);

/// Stores enough clears to reach the ending.
void store_whole_career(Park& park);

[[nodiscard]] std::vector<Exhibit> rewards_exhibits();

} // namespace wonderland::test
