#pragma once

#include "engine/games/registry.hpp"
#include "scenes/levels/scorecard.hpp"
#include "scenes/player_data.hpp"

namespace wonderland {

/// The stars that a player's records come to. None is stored.
struct Stars {
    /// By where they were won: a game's id, "night", "daily" or "speedrun".
    std::map<std::string, int, std::less<>> by_place;
    int total = 0; ///< With those of achievements.

    [[nodiscard]] int at(std::string_view place) const {
        const auto found = by_place.find(place);
        return found != by_place.end() ? found->second : 0;
    }
    /// How far a place is lit, from 0 to 1. Its first star shows.
    [[nodiscard]] float light_at(std::string_view place) const {
        return std::min(static_cast<float>(at(place)) / 20, 1.0F);
    }
};

[[nodiscard]] inline Stars count_stars(const PlayerData& /*player*/, const Catalog& catalog,
                                       const Scorecard& card) {
    Stars stars;
    for (const Game* game : all_games()) {
        for (const PackListing* pack : catalog.packs_of(*game)) {
            for (const Listing& listing : pack->levels) {
                stars.by_place[std::string(game->id)] += static_cast<int>(card.medal(listing));
                stars.total += static_cast<int>(card.medal(listing));
            }
        }
    }
    return stars;
}

} // namespace wonderland
