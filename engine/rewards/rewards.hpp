#pragma once

#include "engine/rewards/deeds.hpp"

namespace wonderland {

inline constexpr int pack_stars = 2;
inline constexpr int achievement_stars = 2;

/// The places that are no game's.
inline constexpr std::string_view night_place = "night";
inline constexpr std::string_view daily_place = "daily";
inline constexpr std::string_view speedrun_place_id = "speedrun";

/// The stars that a player's records come to. None is stored.
struct Stars {
    /// By where they were won: a game's id, "night", "daily" or "speedrun".
    std::map<std::string, int, std::less<>> by_place;
    int total = 0; ///< With those of achievements.
    /// How many light each place fully.
    std::map<std::string, int, std::less<>> full_at;

    [[nodiscard]] int at(std::string_view place) const;
    /// How far a place is lit, from 0 to 1. Its first star shows.
    [[nodiscard]] float light_at(std::string_view place) const;
};

struct Achievement {
    /// Where it can be tried.
    enum class Venue { levels, free_play, night, daily, speedrun, statistics, workshop };

    std::string_view name;
    std::string_view how;
    int count = 0;
    int needed = 1;
    Venue venue = Venue::levels;
    const Game* game = nullptr; ///< Whose levels or free play.

    [[nodiscard]] bool is_won() const { return count >= needed; }
};

struct Rewards {
    Stars stars;
    std::vector<Achievement> achievements; ///< All that there are, always in one order.

    /// More deeds never give less.
    [[nodiscard]] static Rewards of(const Deeds& deeds);
    [[nodiscard]] int achievements_won() const;
};

/// `stars` are those of the deeds, by place.
[[nodiscard]] std::vector<Achievement> list_achievements(const Deeds& deeds, const Stars& stars);

} // namespace wonderland
