#pragma once

#include "engine/games/game.hpp"

#include <span>
#include <string_view>
#include <vector>

namespace wonderland {

/// Every game, in the order of the hub.
[[nodiscard]] std::span<const Game* const> all_games();

[[nodiscard]] std::vector<std::string_view> game_ids();

/// Null if there is no such game.
[[nodiscard]] const Game* find_game(std::string_view id);

} // namespace wonderland
