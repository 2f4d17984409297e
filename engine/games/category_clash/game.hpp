#pragma once

#include "engine/games/game.hpp"

namespace wonderland {

extern const Game category_clash;

} // namespace wonderland
