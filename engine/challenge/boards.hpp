#pragma once

#include "engine/challenge/challenge.hpp"

/// The steps of `challenge_leg`, for a reader that keeps the boards that it has dealt.

namespace wonderland {

/// What an attempt draws at one place.
struct ChallengeDraw {
    int twin = 0; ///< From 1, or 0 for the level as it was set.
    std::string seed;
};

[[nodiscard]] ChallengeDraw draw_for(const Challenge& challenge, std::string_view entry,
                                     int attempt, int place);
[[nodiscard]] Level challenge_board(const Challenge& challenge, int place, int twin);

} // namespace wonderland
