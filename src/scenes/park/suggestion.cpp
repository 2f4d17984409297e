#include "scenes/park/suggestion.hpp"

#include "engine/games/registry.hpp"
#include "engine/level/screen_limit.hpp"

#include <algorithm>

namespace wonderland {
namespace {

constexpr int long_spell = 6;
/// A newcomer is asked to a Night while they have cleared from the first to the second of these
/// many levels, and if they would rather not, to the Daily until the third.
constexpr int night_from = 2;
constexpr int daily_from = 5;
constexpr int asking_ends = 7;
/// Of Nights lost, among the latest plays, after which no other is proposed.
constexpr int enough_tries = 3;

using Listings = std::vector<const Listing*>;

Listings playable_levels(const Catalog& catalog) {
    Listings listings;
    for (const Game* game : all_games()) {
        for (const PackListing* pack : catalog.packs_of(*game)) {
            for (const Listing& listing : pack->levels) {
                if (listing.level && fit_screen(*listing.level)) {
                    listings.push_back(&listing);
                }
            }
        }
    }
    return listings;
}

Suggestion to_level(std::string_view reason, const Listing& listing) {
    return {reason, fmt::format("{}, in {}", listing.title, listing.level->game->name),
            go::Play{.listing = listing, .is_from_hub = true}};
}

std::optional<Suggestion> first_of(const Listings& listings, std::string_view reason,
                                   const auto& suits) {
    const auto found =
        std::ranges::find_if(listings, [&](const Listing* listing) { return suits(*listing); });
    return found != listings.end() ? std::optional(to_level(reason, **found)) : std::nullopt;
}

std::optional<Suggestion> nearest_medal(const Listings& listings, const Scorecard& card) {
    const Listing* nearest = nullptr;
    double least_gap = 0;
    for (const Listing* listing : listings) {
        const Record& record = card.record(*listing);
        const Medals medals = listing->level->medals();
        if (const Medal medal = card.medal(*listing); record.best_time && medal != Medal::gold) {
            const Millis wanted = medals.time_for(static_cast<Medal>(static_cast<int>(medal) + 1));
            const double gap = 1 - std::chrono::duration<double>(wanted) / *record.best_time;
            if (nearest == nullptr || gap < least_gap) {
                nearest = listing;
                least_gap = gap;
            }
        }
    }
    return nearest != nullptr ? std::optional(to_level("Nearly a better medal", *nearest))
                              : std::nullopt;
}

std::optional<Suggestion> left_half_done(const Listings& listings, const PlayerStatus& status) {
    if (status.night.is_under_way) {
        return Suggestion{"Carry on", "Your Night at the Fair", go::Night{}};
    }
    for (const std::string& id : status.bookmarks) {
        if (auto left = first_of(listings, "Carry on", [&](const Listing& listing) {
                return listing.content_id == id;
            })) {
            return left;
        }
    }
    if (const DailyStatus& daily = status.daily; daily.solved > 0 && daily.solved < daily.puzzles) {
        return Suggestion{"Carry on", "The rest of today's Daily", go::Daily{}};
    }
    return std::nullopt;
}

/// Leads to a first Night won and a first Daily. Each offer lapses if it is passed over.
std::optional<Suggestion> next_mode(const PlayerStatus& status, int cleared,
                                    std::span<const std::string> latest) {
    const auto& [bookmarks, night, daily] = status;
    if (!night.has_played && cleared >= night_from && cleared < daily_from) {
        return Suggestion{"Ready for more?", "Spend a Night at the Fair", go::Night{}};
    }
    const auto tries = std::ranges::count(latest, night_game.id);
    const bool is_after_night = !latest.empty() && latest.front() == night_game.id;
    const bool is_daily_done = daily.solved == daily.puzzles;
    if (night.won == 0 && tries > 0 && tries < enough_tries && (is_after_night || is_daily_done)) {
        return Suggestion{"One more try?", "Win your first Night", go::Night{}};
    }
    if (daily.days_done == 0 &&
        (is_after_night || (cleared >= daily_from && cleared < asking_ends))) {
        return Suggestion{"New every day", "Solve the Daily, and share it", go::Daily{}};
    }
    return std::nullopt;
}

std::optional<Suggestion> next_level(const Listings& listings, const Scorecard& card,
                                     std::span<const std::string> latest) {
    if (latest.empty()) {
        return first_of(listings, "Start here", [](const Listing&) { return true; });
    }
    const auto is_untried = [&](const Listing& listing) {
        return !card.has_played(*listing.level->game);
    };
    const auto is_open = [&](const Listing& listing) { return !card.record(listing).is_cleared(); };
    const auto goes_on = [&](const Listing& listing) {
        return listing.level->game->id == latest.front() && is_open(listing);
    };

    auto fresh = first_of(listings, "Something new", is_untried);
    if (fresh && std::ranges::count(latest, latest.front()) == long_spell) {
        return fresh;
    }
    if (auto next = first_of(listings, "Next up", goes_on)) {
        return next;
    }
    if (fresh) {
        return fresh;
    }
    auto open = first_of(listings, "Next up", is_open);
    return open ? open : nearest_medal(listings, card);
}

} // namespace

Suggestion suggest(const Catalog& catalog, const Progress& progress, const Scorecard& card,
                   const PlayerStatus& status) {
    Listings listings = playable_levels(catalog);
    if (auto left = left_half_done(listings, status)) {
        left->is_under_way = true;
        return *left;
    }
    const auto cleared = std::ranges::count_if(
        listings, [&](const Listing* listing) { return card.record(*listing).is_cleared(); });
    const auto latest = progress.latest_games(long_spell);
    if (auto mode = next_mode(status, static_cast<int>(cleared), latest)) {
        return *mode;
    }
    std::erase_if(listings,
                  [](const Listing* listing) { return !listing->level->puzzle->is_timed(); });
    return next_level(listings, card, latest)
        .value_or(Suggestion{"All cleared", "Now try a speedrun", go::Speedrun{}});
}

} // namespace wonderland
