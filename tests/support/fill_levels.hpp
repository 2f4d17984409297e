#pragma once

#include "engine/games/fill/puzzle.hpp"
#include "engine/level/level.hpp"

#include <string_view>
#include <vector>

namespace wonderland::test {

/// Its answer is 3241 / 2413 / 1324 / 4132.
inline constexpr std::string_view small_square =
    "title: Small\ngame: latin-square\ngrid:\n32..\n241.\n...4\n4..2\n";
/// Its answer is YRGR / GBYB / RYRG / BGBY.
inline constexpr std::string_view small_painting =
    "title: Small\ngame: four-colors\ngrid:\nY.GR\n.B..\nR.RG\nBG.Y\n";
/// Its answer is R, G, B, Y and R for a to e.
inline constexpr std::string_view small_map =
    "title: Small\ngame: "
    "four-colors\ngrid:\n.R.G\n....\nB...\n....\nregions:\naabb\ncddb\ncddb\nceeb\n";
/// The answer of both is 1234 / 2143 / 3412 / 4321.
inline constexpr std::string_view small_unequal =
    "title: Small\ngame: latin-square\ngrid:\n..34\n..43\n3412\n4321\nsigns:\nr1c1 < r1c2\n";
inline constexpr std::string_view small_cages =
    "title: Small\ngame: latin-square\ngrid:\n..34\n..43\n3412\n4321\n"
    "cages:\n.aa.\n....\n....\n....\ntotals:\na = 6x\n";

inline const FillPuzzle& fill_puzzle_of(const Level& level) {
    return dynamic_cast<const FillPuzzle&>(*level.puzzle);
}

/// What belongs in each blank, in reading order.
inline std::vector<FillNote> entries_of(const Level& level) {
    const FillPuzzle& puzzle = fill_puzzle_of(level);
    std::vector<FillNote> entries;
    for (const Cell cell : fill_blanks(puzzle.givens())) {
        entries.push_back({cell, (*puzzle.answer())[cell]});
    }
    return entries;
}

} // namespace wonderland::test
