#pragma once

#include "engine/games/knights_tour/state.hpp"
#include "engine/games/night_part.hpp"

namespace wonderland {

inline constexpr auto tour_short_boards = std::to_array<ShortBoard>({
    {"Waypoints",
     "Hop to every square once, and land on each number at that very step.",
     Skill::logic,
     "",
     {"difficulty: easy\nsize: 4x5", "difficulty: easy\nsize: 5x5",
      "difficulty: medium\nsize: 5x6"}},
});

/// A find is the way from one waypoint to the next, whose number is its one symbol.
inline Find describe_tour_find(const GameState& state, std::string_view /*move*/, int step) {
    const TourWalk& walk = dynamic_cast<const TourState&>(state).walk();
    int from = std::max(step - 2, 0);
    while (from > 0 && walk.board().numbers()[walk.path()[from]] == 0) {
        --from;
    }
    return {{walk.path().begin() + from, walk.path().end()}, {step}, true, walk.board().size()};
}

inline constexpr NightPart tour_night{tour_short_boards, "the way to a number", describe_tour_find};

} // namespace wonderland
