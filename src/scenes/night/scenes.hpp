#pragma once

#include "scenes/player_data.hpp"
#include "scenes/scene.hpp"

namespace wonderland {

/// A Night of this kind: the one under way, or else a fresh one, or that of a code's seed.
[[nodiscard]] go::Play night_play(const BoardKind& kind, std::string seed = {});

/// Asks which Night to start or carry on. `chosen` is the `BoardKind::text` of the last, which it
/// keeps up to date.
[[nodiscard]] ScenePtr night_form(const Progress& progress, std::filesystem::path bookmarks,
                                  std::string& chosen, bool is_relaxed);

/// How a Night went: its route, its charms and its best moment.
[[nodiscard]] ScenePtr night_summary(go::Results results, PlayerData player, Instant now);

} // namespace wonderland
