#pragma once

#include "scenes/route.hpp"

#include <string>

namespace wonderland {

/// A finished play in words.
struct Verdict {
    std::string headline;
    std::string figure;   ///< The time, or the score of an endless level.
    std::string standing; ///< Against the player's best.
    std::string goal;     ///< What to try for next.
    Medal medal = Medal::none;
    bool is_record = false;
};

[[nodiscard]] Verdict verdict_on(const Level& level, const PlayResult& result, PlayMode mode);

} // namespace wonderland
