#pragma once

#include "engine/level/level.hpp"
#include "engine/night/rule.hpp"

namespace wonderland {

inline constexpr int night_acts = 3;
/// The last of them is the boss.
inline constexpr int steps_in_act = 4;
inline constexpr int night_steps = night_acts * steps_in_act;

/// All that tells one Night from another, but its seed.
struct NightSettings {
    Difficulty difficulty = Difficulty::easy;
    /// The clock doesn't run. Each booth takes a fixed time instead.
    bool is_untimed = false;
    std::vector<const Game*> games; ///< Each has a `NightPart`.

    [[nodiscard]] bool allows(const NightRule& rule) const {
        return !is_untimed || rule.needs != NightRule::Needs::running_clock;
    }
};

/// One of the choices at a step.
struct NightBooth {
    /// It has just one of the three.
    struct Prize {
        int tokens = 0;
        Millis time{0};
        const NightRule* charm = nullptr;
    };

    const Game* game = nullptr;
    const ShortBoard* board = nullptr;
    int size = 0; ///< Which of the board's `sizes`.
    Prize prize;
    const NightRule* twist = nullptr; ///< On offer.
    const NightRule* boss = nullptr;

    /// The same everywhere.
    [[nodiscard]] Level deal(std::string_view seed) const;
};

/// For each step, its two or three booths.
using NightMap = std::array<std::vector<NightBooth>, night_steps>;

/// A seed gives the same map at every difficulty.
[[nodiscard]] NightMap draw_night_map(const NightSettings& settings, std::string_view seed);

} // namespace wonderland
