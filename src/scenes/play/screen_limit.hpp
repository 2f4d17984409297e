#pragma once

#include "files/catalog.hpp"

namespace wonderland {

/// The listing as it is, or if its board is more than the screen shows, with that as its error.
[[nodiscard]] Listing within_screen_limit(Listing listing);

} // namespace wonderland
