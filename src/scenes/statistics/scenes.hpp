#pragma once

#include "scenes/player_data.hpp"
#include "scenes/scene.hpp"

namespace wonderland {

/// Charts of the player's play, each with a button to practice. That of sums has a page of its
/// own, and with large text each has.
[[nodiscard]] ScenePtr statistics_scene(PlayerData player);

/// The techniques that the player needed hints for, each with a button to practice it.
[[nodiscard]] ScenePtr hint_list(const PlayerData& player);

/// Writes the charts' figures as CSV to a new file under the data folder, and says where it is.
[[nodiscard]] ScenePtr statistics_export(const PlayerData& player);

} // namespace wonderland
