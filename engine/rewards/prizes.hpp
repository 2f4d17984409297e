#pragma once

#include <array>
#include <span>
#include <string_view>

namespace wonderland {

/// With this many stars the game has its ending, and play goes on.
inline constexpr int stars_for_ending = 250;

struct Prize {
    std::string_view id; ///< Preferences hold it, so it never changes.
    std::string_view name;
    int stars = 0; ///< The total that wins it. None is spent.
};

// The first of each kind is what everyone starts with.

inline constexpr std::array<Prize, 8> hat_prizes{{
    {"top", "Top Hat", 0},
    {"party", "Party Hat", 3},
    {"propeller", "Propeller Cap", 24},
    {"pirate", "Pirate Hat", 56},
    {"wizard", "Wizard's Hat", 100},
    {"sun", "Sun Hat", 140},
    {"viking", "Viking Helmet", 215},
    {"crown", "Crown of the Park", stars_for_ending},
}};

inline constexpr std::array<Prize, 6> skin_prizes{{
    {"plain", "Plain Paper", 0},
    {"mint", "Peppermint Board", 15},
    {"candy", "Cotton Candy Board", 34},
    {"sky", "Blue Sky Board", 70},
    {"marquee", "Marquee Board", 120},
    {"starlight", "Starlight Board", 190},
}};

inline constexpr std::array<Prize, 5> trail_prizes{{
    {"none", "No Trail", 0},
    {"sparkles", "Sparkle Trail", 9},
    {"bubbles", "Bubble Trail", 44},
    {"hearts", "Heart Trail", 85},
    {"confetti", "Confetti Trail", 165},
}};

/// Its place among those of its kind, or 0 if none has that id.
[[nodiscard]] int place_of_prize(std::span<const Prize> kind, std::string_view id);

/// The cheapest that these stars haven't won. Null if they have won all.
[[nodiscard]] const Prize* next_prize(int stars);

} // namespace wonderland
