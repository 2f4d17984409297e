#pragma once

#include "engine/games/game.hpp"

namespace wonderland {

extern const Game zero_hunt;

} // namespace wonderland
