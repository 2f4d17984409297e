// The router's part for rewards: what the player is told that they have won, and the finales.

#include "app/router.hpp"
#include "engine/rewards/prizes.hpp"
#include "scenes/rewards/scenes.hpp"
#include "scenes/rewards/stars.hpp"

namespace wonderland {

Outfit Router::outfit() const {
    return {place_of_prize(hat_prizes, preferences_.hat),
            place_of_prize(skin_prizes, preferences_.skin),
            place_of_prize(trail_prizes, preferences_.trail)};
}

std::optional<Announcement> Router::announce() {
    if (!player_) {
        return std::nullopt;
    }
    if (!kept_news_.empty()) {
        return Announcement{std::exchange(kept_news_, {})};
    }
    std::optional<Announcement> news;
    try {
        news =
            announcer_.check(player_data(), catalog_,
                             saves_->database().changes() + count_of(saves_->waiting().changes()));
    } catch (const StoreError& error) {
        saves_->report(error); // It is told once the records can be read.
    }
    // She puts the first hat on by herself, which shows that there are prizes.
    if (const Prize& first = hat_prizes[1];
        news && preferences_.hat.empty() && announcer_.stars() >= first.stars) {
        preferences_.hat = first.id;
    }
    return news;
}

ScenePtr Router::show_prizes() {
    return prizes_scene([this] { return count_rewards(player_data(), catalog_); }, preferences_);
}

ScenePtr Router::show_finale(const go::Finale& finale, Instant now) {
    if (finale.game != nullptr) {
        return finale_scene(finale, catalog_, player_data().progress(), preferences_, now);
    }
    std::ignore = announcer_.take_ending();
    return ending_scene(count_rewards(player_data(), catalog_), player_data().name(), now);
}

} // namespace wonderland
