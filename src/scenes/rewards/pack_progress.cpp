#include "scenes/rewards/pack_progress.hpp"

#include "engine/level/screen_limit.hpp"

#include <algorithm>

namespace wonderland {

std::optional<LevelDeed> deed_of(const Listing& listing, const Scorecard& card) {
    if (!listing.level || !fit_screen(*listing.level)) {
        return std::nullopt;
    }
    return LevelDeed{&*listing.level, listing.content_id, &card.record(listing),
                     card.medal(listing)};
}

PackDeeds deeds_of(const PackListing& pack, const Catalog& catalog, const Scorecard& card) {
    PackDeeds deeds{pack.game, catalog.is_shipped(pack)};
    for (const Listing& listing : pack.levels) {
        if (const auto deed = deed_of(listing, card)) {
            deeds.levels.push_back(*deed);
        }
    }
    return deeds;
}

const Listing* first_gap(const PackListing& pack, const Scorecard& card) {
    const auto gap = std::ranges::find_if(pack.levels, [&](const Listing& listing) {
        const auto deed = deed_of(listing, card);
        return deed && !deed->is_done();
    });
    return gap != pack.levels.end() ? &*gap : nullptr;
}

WayOn way_on(const go::Results& results, const Catalog& catalog, const Progress& progress) {
    const Listing& played = results.play.listing;
    const Game& game = *played.level->game;
    const Listing* next = catalog.after(game, played.path);
    const auto holds = [](const PackListing& pack, const Listing& level) {
        return std::ranges::any_of(pack.levels, [&](const Listing& listing) {
            return listing.path.native() == level.path.native();
        });
    };
    WayOn way;
    for (const PackListing* pack : catalog.packs_of(game)) {
        if (!holds(*pack, played)) {
            continue;
        }
        const Scorecard card(progress, catalog);
        const LevelDeed before{&*played.level, played.content_id, &results.result.before};
        if (!before.is_done() && deeds_of(*pack, catalog, card).is_complete()) {
            way.finale = go::Finale{&game, pack->folder};
        } else if (const Listing* gap = first_gap(*pack, card);
                   gap != nullptr && (next == nullptr || !holds(*pack, *next))) {
            next = gap->path != played.path ? gap : next;
        }
    }
    if (next != nullptr && !way.finale) {
        way.next = *next;
    }
    return way;
}

} // namespace wonderland
