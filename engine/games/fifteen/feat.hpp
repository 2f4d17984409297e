#pragma once

#include "engine/games/game.hpp"

namespace wonderland {

inline constexpr Feat champion_held_feat{
    "champion-held", "Immovable Object", "Hold the Champion of Fifteen to a draw.",
    [](const Puzzle& puzzle, bool is_cleared, int /*best_score*/) {
        return is_cleared && puzzle.goal() == Goal::match &&
               puzzle.rating().difficulty >= Difficulty::hard;
    }};

} // namespace wonderland
