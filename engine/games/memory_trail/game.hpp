#pragma once

#include "engine/games/game.hpp"

namespace wonderland {

extern const Game memory_trail;

} // namespace wonderland
