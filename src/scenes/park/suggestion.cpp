#include "scenes/park/suggestion.hpp"

#include "engine/games/registry.hpp"
#include "engine/level/screen_limit.hpp"

#include <algorithm>

namespace wonderland {
namespace {

constexpr int long_spell = 6;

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

std::optional<Suggestion> first_of(const Listings& listings, std::string_view reason,
                                   const auto& suits) {
    const auto found =
        std::ranges::find_if(listings, [&](const Listing* listing) { return suits(*listing); });
    return found != listings.end() ? std::optional(Suggestion{reason, **found}) : std::nullopt;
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
    return nearest != nullptr ? std::optional(Suggestion{"Nearly a better medal", *nearest})
                              : std::nullopt;
}

} // namespace

std::optional<Suggestion> suggest(const Catalog& catalog, const Progress& progress,
                                  const Scorecard& card, std::span<const std::string> bookmarks) {
    Listings listings = playable_levels(catalog);
    for (const std::string& id : bookmarks) {
        if (auto left = first_of(listings, "Carry on", [&](const Listing& listing) {
                return listing.content_id == id;
            })) {
            left->is_under_way = true;
            return left;
        }
    }
    std::erase_if(listings,
                  [](const Listing* listing) { return !listing->level->puzzle->is_timed(); });

    const auto latest = progress.latest_games(long_spell);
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

} // namespace wonderland
