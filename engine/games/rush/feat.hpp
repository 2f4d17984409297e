#pragma once

#include "engine/games/game.hpp"

namespace wonderland {

inline constexpr Feat top_combo_feat{"top-combo", "Full Tilt", "Build a combo up to ×8 in Rush."};

} // namespace wonderland
