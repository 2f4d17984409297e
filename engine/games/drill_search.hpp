#pragma once

#include "engine/games/game.hpp"

namespace wonderland {

/// The text of a level to practice a technique on, for `Game::drill`. It deals from `settings`,
/// which are lines of a level, until following the advice through a level meets the technique.
/// If no deal does within its bound, it gives the last that could be read.
[[nodiscard]] std::string search_for_drill(const Game& game, std::string_view technique,
                                           std::string_view settings, std::string_view seed);

} // namespace wonderland
