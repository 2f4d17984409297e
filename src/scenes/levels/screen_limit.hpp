#pragma once

#include "engine/speedrun/category.hpp"
#include "files/listing.hpp"
#include "scenes/scene.hpp"

#include <memory>

namespace wonderland {

/// The listing as it is, or if its board is more than the screen shows, with that as its error.
[[nodiscard]] Listing within_screen_limit(Listing listing);

/// What to show in place of a run or a replay that has such a board. Null if it has none.
[[nodiscard]] std::unique_ptr<Scene> refusal_of(const Category& category);

} // namespace wonderland
