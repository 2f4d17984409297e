#pragma once

#include "gallery/exhibits.hpp"

namespace wonderland::test {

/// Gives the player gold on the first few timed levels of every game, and goes back to the hub.
void light_rides(Park& park, int levels_each);

[[nodiscard]] std::vector<Exhibit> hub_exhibits();

} // namespace wonderland::test
