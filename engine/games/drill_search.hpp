#pragma once

#include "engine/games/game.hpp"

#include <functional>

namespace wonderland {

/// The first of the levels that `deal` writes, each for a seed of its own, that is `wanted`. If
/// none is within the bound, it is the last that could be read.
[[nodiscard]] std::string
search_for_drill(const Game& game, std::string_view seed,
                 const std::function<std::string(const std::string& seed)>& deal,
                 const std::function<bool(const Puzzle&)>& wanted);

/// The text of a level to practice a technique on, for `Game::drill`. It deals from `settings`,
/// which are lines of a level, until following the advice through a level meets the technique.
[[nodiscard]] std::string search_for_drill(const Game& game, std::string_view technique,
                                           std::string_view settings, std::string_view seed);

} // namespace wonderland
