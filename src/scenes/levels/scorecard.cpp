#include "scenes/levels/scorecard.hpp"

#include "engine/games/registry.hpp"

#include <algorithm>

namespace wonderland {

Scorecard::Scorecard(const Progress& progress, const Catalog& catalog) : bests_(progress.bests()) {
    // The original of a level is the one that is shipped, or else the oldest file.
    using Age = std::pair<bool, std::filesystem::file_time_type>;
    std::map<std::string_view, std::multimap<Age, const Listing*>> copies;
    for (const Game* game : all_games()) {
        for (const PackListing* pack : catalog.packs_of(*game)) {
            for (const Listing& listing : pack->levels) {
                if (listing.level && record(listing).best_time) {
                    copies[listing.content_id].emplace(
                        Age(!catalog.is_shipped(*pack), listing.written), &listing);
                }
            }
        }
    }
    for (const auto& [content_id, listings] : copies) {
        std::vector<Medals> times;
        for (const auto& [age, listing] : listings) {
            times.push_back(listing->level->medals());
        }
        const std::vector<Medal> won = record(*listings.begin()->second).medals_of(times);
        for (std::size_t index = 0; const auto& [age, listing] : listings) {
            medals_[listing] = won[index++];
        }
    }
}

const Record& Scorecard::record(const Listing& listing) const {
    const auto found = bests_.levels.find(listing.content_id);
    return found != bests_.levels.end() ? found->second : unplayed_;
}

Medal Scorecard::medal(const Listing& listing) const {
    const auto found = medals_.find(&listing);
    return found != medals_.end() ? found->second : Medal::none;
}

} // namespace wonderland
