#pragma once

#include "engine/games/knights_tour/puzzle.hpp"
#include "engine/level/level.hpp"

#include <string_view>

namespace wonderland::test {

/// A level of Knight's Tour with one tour: 1 4 7 10 / 12 9 2 5 / 3 6 11 8.
inline constexpr std::string_view canter_level =
    "title: Canter\ngame: knights-tour\ntutorial: yes\ngrid:\n1 . . 10\n12 9 . .\n3 6 . .\n";
inline constexpr Size canter_board{3, 4};

[[nodiscard]] inline const TourPath& tour_of(const Level& level) {
    return dynamic_cast<const TourPuzzle&>(*level.puzzle).solution().tour;
}

} // namespace wonderland::test
