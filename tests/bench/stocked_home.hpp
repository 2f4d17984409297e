#pragma once

#include "files/catalog.hpp"
#include "scenes/route.hpp"
#include "support/temp_folder.hpp"

namespace wonderland::bench {

/// A data folder whose one player has this many runs and as many plays.
///
/// It is the hardest spread for the menus: all runs are of the category that the speedrun menu
/// opens on, and half the plays are of one endless level. A fifth of the runs finish, with a
/// replay.
struct StockedHome {
    explicit StockedHome(int count);

    test::TempFolder folder;
    Account player;
    Listing endless;
    std::optional<go::RaceResults> latest_run;
};

} // namespace wonderland::bench
