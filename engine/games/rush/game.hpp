#pragma once

#include "engine/games/game.hpp"

namespace wonderland {

/// Endless Numbers Search, against a clock that each find winds back.
extern const Game rush;

} // namespace wonderland
