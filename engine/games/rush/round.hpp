#pragma once

#include "engine/games/rush/puzzle.hpp"
#include "engine/games/search/puzzle.hpp"

#include <algorithm>
#include <string_view>
#include <vector>

/// How a run climbs. Replays hold only the seed, so all that comes out of here is a stored format.

namespace wonderland {

/// No person gets near it. It bounds the score, and the work of verifying a replay.
inline constexpr int rush_last_board = 500;

/// What one board asks and pays.
struct RushRound {
    int number = 1;
    int side = 0;
    int targets = 0;
    Range length;
    std::vector<Direction> directions;
    int decoys = 0;
    std::vector<RushTwist> twists;
    bool has_new_twist = false;
    bool has_new_directions = false;

    int points = 0;  ///< For a find, before the combo multiplies it.
    Millis bonus{0}; ///< For a find.
    Millis combo{0}; ///< How long a combo waits for a find.

    [[nodiscard]] bool has(RushTwist twist) const { return std::ranges::count(twists, twist) > 0; }
};

/// Boards are numbered from 1. The seed only picks twists, once each has had a board to itself.
[[nodiscard]] RushRound rush_round(const RushRules& rules, std::string_view seed, int number);

/// The round's board. It never fails.
[[nodiscard]] SearchPuzzle deal_rush_board(const RushRound& round, std::string_view seed);

} // namespace wonderland
