#pragma once

#include "engine/rewards/deeds.hpp"
#include "scenes/levels/scorecard.hpp"
#include "scenes/route.hpp"

namespace wonderland {

/// Nothing if it can't be played. The result points into the listing and the card.
[[nodiscard]] std::optional<LevelDeed> deed_of(const Listing& listing, const Scorecard& card);
[[nodiscard]] PackDeeds deeds_of(const PackListing& pack, const Catalog& catalog,
                                 const Scorecard& card);

/// The pack's first level that isn't done. Null if there is none.
[[nodiscard]] const Listing* first_gap(const PackListing& pack, const Scorecard& card);

/// Where the results of a listed level lead.
struct WayOn {
    std::optional<Listing> next;
    std::optional<go::Finale> finale; ///< If this play completed its pack.
};
[[nodiscard]] WayOn way_on(const go::Results& results, const Catalog& catalog,
                           const Progress& progress);

} // namespace wonderland
