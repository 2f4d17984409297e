#pragma once

#include "engine/rewards/prizes.hpp"
#include "engine/rewards/rewards.hpp"

namespace wonderland {

/// What a player has now that they didn't have before.
struct Winnings {
    int stars = 0;
    std::vector<std::string_view> prizes; ///< By name, as are the achievements.
    std::vector<std::string_view> achievements;

    /// An achievement that `before` doesn't list wasn't won then.
    [[nodiscard]] static Winnings between(const Rewards& before, const Rewards& after);

    [[nodiscard]] bool has_more_than_stars() const {
        return !prizes.empty() || !achievements.empty();
    }
    /// One line, which counts the prizes and achievements if there are too many to name.
    [[nodiscard]] std::string words() const;
};

} // namespace wonderland
