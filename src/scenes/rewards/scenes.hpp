#pragma once

#include "engine/rewards/rewards.hpp"
#include "files/catalog.hpp"
#include "scenes/preferences.hpp"
#include "scenes/scene.hpp"
#include "store/progress.hpp"

namespace wonderland {

/// The prizes to wear, the achievements to try, and how stars are earned. `count` is asked again
/// whenever the player comes back to it.
[[nodiscard]] ScenePtr prizes_scene(std::function<Rewards()> count, Preferences& preferences);

/// Celebrates a complete pack.
[[nodiscard]] ScenePtr finale_scene(const go::Finale& finale, const Catalog& catalog,
                                    const Progress& progress, Preferences& preferences,
                                    Instant now);

/// Fireworks over the park, and Wacky's farewell.
[[nodiscard]] ScenePtr ending_scene(const Rewards& rewards, std::string_view player, Instant now);

} // namespace wonderland
