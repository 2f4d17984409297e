#pragma once

#include "files/catalog.hpp"
#include "scenes/daily/status.hpp"
#include "scenes/levels/scorecard.hpp"
#include "scenes/night/status.hpp"
#include "scenes/route.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

struct Suggestion {
    std::string_view reason; ///< "Next up".
    std::string detail;
    Route route;
    bool is_under_way = false;
};

/// What a player has begun, and how far they have come.
struct PlayerStatus {
    std::vector<std::string> bookmarks; ///< Content ids, the latest first.
    NightStatus night;
    DailyStatus daily;
};

/// What to play next. In order of choice: a Night, a level or a Daily that was left half done; for
/// a newcomer, a Night and then the Daily; an attraction not yet tried, after a long spell at one;
/// the next level not cleared; the one nearest a better medal; a speedrun.
[[nodiscard]] Suggestion suggest(const Catalog& catalog, const Progress& progress,
                                 const Scorecard& card, const PlayerStatus& status);

} // namespace wonderland
