#pragma once

#include "engine/games/game.hpp"

namespace wonderland {

extern const Game fifteen;

} // namespace wonderland
