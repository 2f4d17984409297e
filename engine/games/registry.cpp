#include "engine/games/registry.hpp"

#include "engine/games/category_clash/game.hpp"
#include "engine/games/color_drop/game.hpp"
#include "engine/games/fifteen/game.hpp"
#include "engine/games/four_colors/game.hpp"
#include "engine/games/knights_tour/game.hpp"
#include "engine/games/latin_square/game.hpp"
#include "engine/games/memory_trail/game.hpp"
#include "engine/games/rush/game.hpp"
#include "engine/games/search/game.hpp"
#include "engine/games/zero_hunt/game.hpp"

#include <algorithm>
#include <array>

namespace wonderland {

std::span<const Game* const> all_games() {
    // clang-format off
    static constexpr std::array games{
        &numbers_search,
        &memory_trail,
        &rush,
        &word_search_game,
        &zero_hunt,
        &color_drop,
        &fifteen,
        &four_colors,
        &latin_square,
        &knights_tour,
        &category_clash,
    };
    // clang-format on
    return games;
}

std::vector<std::string_view> game_ids() {
    std::vector<std::string_view> ids;
    for (const Game* game : all_games()) {
        ids.push_back(game->id);
    }
    return ids;
}

const Game* find_game(std::string_view id) {
    const auto found = std::ranges::find(all_games(), id, &Game::id);
    return found == all_games().end() ? nullptr : *found;
}

} // namespace wonderland
