#pragma once

#include "engine/games/game.hpp"

namespace wonderland {

extern const Game color_drop;

} // namespace wonderland
