#pragma once

#include "engine/games/game.hpp"

namespace wonderland {

extern const Game four_colors;

} // namespace wonderland
