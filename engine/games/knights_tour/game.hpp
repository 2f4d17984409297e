#pragma once

#include "engine/games/game.hpp"

namespace wonderland {

extern const Game knights_tour;

} // namespace wonderland
