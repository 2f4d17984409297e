#pragma once

#include "engine/games/game.hpp"

namespace wonderland {

inline constexpr int long_trail_stones = 9;
inline constexpr Feat long_trail_feat{
    "long-trail", "Elephant's Memory", "Remember a trail of nine in Memory Trail.",
    [](const Puzzle& /*puzzle*/, bool /*is_cleared*/, int best_score) {
        return best_score >= long_trail_stones;
    }};

} // namespace wonderland
