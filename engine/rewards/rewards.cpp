#include "engine/rewards/rewards.hpp"

#include "engine/base/range.hpp"
#include "engine/games/registry.hpp"

#include <algorithm>
#include <unordered_map>

namespace wonderland {
namespace {

/// An attraction is fully lit by as many stars as clearing its shipped packs earns, within these.
constexpr int quickest_light = 12;
constexpr int slowest_light = 40;
constexpr int light_of_modes = 16;
constexpr float first_light = 0.1F;

constexpr int paid_variations = 4; ///< Kinds of a game's free play, beyond one at each difficulty.
constexpr std::array paid_drills{1, 3, 10};
constexpr std::array first_win_stars{5, 7, 9, 12};
constexpr int paid_wins = 4; ///< Of each Night.
constexpr int paid_daily_puzzles = 4;
constexpr int daily_page_stars = 2;
constexpr int paid_categories = 10; ///< Of each kind.
constexpr int long_run_stars = 3;

/// A copy of a level, or of a pack, pays nothing twice.
int stars_of_levels(const Deeds& deeds, const Game& game) {
    std::unordered_map<std::string_view, int> paid;
    int stars = 0;
    for (const PackDeeds& pack : deeds.packs) {
        if (pack.game != &game) {
            continue;
        }
        bool is_original = false;
        for (const LevelDeed& level : pack.levels) {
            if (const int earned = level.stars(); earned > 0) {
                int& before = paid[level.content_id];
                is_original = is_original || before == 0;
                stars += std::max(earned - before, 0);
                before = std::max(before, earned);
            }
        }
        stars += is_original && pack.is_complete() ? pack_stars : 0;
    }
    return stars;
}

int stars_of_free_play(const Deeds& deeds, const Game& game) {
    std::set<Difficulty> difficulties;
    int kinds = 0;
    for (const BoardKind& kind : deeds.free_kinds) {
        if (kind.game == &game) {
            difficulties.insert(kind.difficulty);
            ++kinds;
        }
    }
    return std::min(kinds, count_of(difficulties) + paid_variations);
}

int stars_of_drills(const Deeds& deeds, const Game& game) {
    const auto found = deeds.drills.find(game.id);
    const int done = found != deeds.drills.end() ? found->second : 0;
    return static_cast<int>(std::ranges::upper_bound(paid_drills, done) - paid_drills.begin());
}

int stars_of_nights(const Deeds& deeds) {
    int stars = 0;
    for (std::size_t index = 0; const auto [played, won] : deeds.nights) {
        stars += std::min(played, 1);
        stars += won > 0 ? first_win_stars[index] + std::min(won, paid_wins) - 1 : 0;
        ++index;
    }
    return stars;
}

int stars_of_runs(const RunDeeds& runs) {
    return std::min(runs.single_levels, paid_categories) +
           long_run_stars * std::min(runs.longer, paid_categories) +
           daily_page_stars * std::min(runs.dailies, paid_categories);
}

int stars_to_light(const Deeds& deeds, const Game& game) {
    int stars = 0;
    for (const PackDeeds& pack : deeds.packs) {
        stars += pack.game == &game && pack.is_shipped ? count_of(pack.levels) + pack_stars : 0;
    }
    return std::clamp(stars, quickest_light, slowest_light);
}

} // namespace

int Stars::at(std::string_view place) const {
    const auto found = by_place.find(place);
    return found != by_place.end() ? found->second : 0;
}

float Stars::light_at(std::string_view place) const {
    const auto found = full_at.find(place);
    const int full = found != full_at.end() ? found->second : light_of_modes;
    const float share = static_cast<float>(at(place)) / static_cast<float>(full);
    return at(place) > 0 ? std::clamp(share, first_light, 1.0F) : 0;
}

Rewards Rewards::of(const Deeds& deeds) {
    Rewards rewards;
    const auto award = [&stars = rewards.stars](std::string_view place, int count, int full) {
        stars.by_place.emplace(place, count);
        stars.full_at.emplace(place, full);
        stars.total += count;
    };
    for (const Game* game : all_games()) {
        award(game->id,
              stars_of_levels(deeds, *game) + stars_of_free_play(deeds, *game) +
                  stars_of_drills(deeds, *game),
              stars_to_light(deeds, *game));
    }
    award(night_place, stars_of_nights(deeds), light_of_modes);
    award(daily_place,
          std::min(deeds.daily_puzzles, paid_daily_puzzles) + daily_page_stars * deeds.daily_pages,
          light_of_modes);
    award(speedrun_place_id, stars_of_runs(deeds.runs), light_of_modes);
    rewards.achievements = list_achievements(deeds, rewards.stars);
    rewards.stars.total += achievement_stars * rewards.achievements_won();
    return rewards;
}

int Rewards::achievements_won() const {
    return static_cast<int>(std::ranges::count_if(achievements, &Achievement::is_won));
}

} // namespace wonderland
