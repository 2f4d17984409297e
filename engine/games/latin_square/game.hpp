#pragma once

#include "engine/games/game.hpp"

namespace wonderland {

extern const Game latin_square;

} // namespace wonderland
