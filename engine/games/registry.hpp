#pragma once

#include "engine/games/game.hpp"

#include <span>
#include <string_view>
#include <vector>

/// Every game, in the order of the hub. Its folder here defines `const Game NAME`, and its folder
/// in the program `const Attraction NAME_attraction`.
#define WONDERLAND_GAMES(GAME)                                                                     \
    GAME(numbers_search)                                                                           \
    GAME(memory_trail)                                                                             \
    GAME(rush)                                                                                     \
    GAME(word_search_game)                                                                         \
    GAME(zero_hunt)                                                                                \
    GAME(color_drop)                                                                               \
    GAME(fifteen)                                                                                  \
    GAME(four_colors)                                                                              \
    GAME(latin_square)                                                                             \
    GAME(knights_tour)                                                                             \
    GAME(category_clash)

namespace wonderland {

#define WONDERLAND_DECLARE(name) extern const Game name;
WONDERLAND_GAMES(WONDERLAND_DECLARE)
#undef WONDERLAND_DECLARE

[[nodiscard]] std::span<const Game* const> all_games();

/// A Night at the Fair. It is played as a game is, but is made of the others, and is not among
/// them.
extern const Game night_game;

/// By its id: one of `all_games`, or the Night. Null if there is none.
[[nodiscard]] const Game* find_game(std::string_view id);

[[nodiscard]] std::vector<std::string_view> game_ids();

} // namespace wonderland
