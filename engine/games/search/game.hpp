#pragma once

#include "engine/games/game.hpp"

namespace wonderland {

/// Two games with one set of rules: they differ only in what their cells hold.
extern const Game numbers_search;
extern const Game word_search_game;

} // namespace wonderland
