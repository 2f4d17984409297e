#pragma once

#include "engine/games/registry.hpp"
#include "engine/rewards/rewards.hpp"
#include "scenes/levels/scorecard.hpp"
#include "scenes/player_data.hpp"

namespace wonderland {

/// Reads what the rewards go by. The result points into the catalog and the card.
[[nodiscard]] Deeds read_deeds(const PlayerData& player, const Catalog& catalog,
                               const Scorecard& card);

[[nodiscard]] Stars count_stars(const PlayerData& player, const Catalog& catalog,
                                const Scorecard& card);
[[nodiscard]] Rewards count_rewards(const PlayerData& player, const Catalog& catalog);

} // namespace wonderland
