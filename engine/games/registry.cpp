#include "engine/games/registry.hpp"

#include <algorithm>
#include <array>

namespace wonderland {

std::span<const Game* const> all_games() {
#define WONDERLAND_ADDRESS(name) &(name),
    static constexpr std::array games{WONDERLAND_GAMES(WONDERLAND_ADDRESS)};
#undef WONDERLAND_ADDRESS
    return games;
}

const Game* find_game(std::string_view id) {
    if (id == night_game.id) {
        return &night_game;
    }
    const auto found = std::ranges::find(all_games(), id, &Game::id);
    return found != all_games().end() ? *found : nullptr;
}

std::vector<std::string_view> game_ids() {
    return map_to_vector(all_games(), &Game::id);
}

} // namespace wonderland
