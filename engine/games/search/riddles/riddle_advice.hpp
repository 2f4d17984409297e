#pragma once

#include "engine/games/game.hpp"
#include "engine/search/riddle.hpp"

namespace wonderland {

/// Names the technique for a riddle whose answer has this many cells, and says how it works.
void advise_on_riddle(Advice& advice, const Riddle& riddle, int length);

} // namespace wonderland
