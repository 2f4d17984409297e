#pragma once

#include "engine/games/fifteen/problem_state.hpp"
#include "engine/games/night_part.hpp"

namespace wonderland {

inline constexpr auto fifteen_short_boards = std::to_array<ShortBoard>({
    {"Win in N",
     "Place the next number so that a line adds up to 15, now or by force. Zeros count.",
     Skill::numbers,
     "",
     {"puzzles: 4\nwin-in: 1", "puzzles: 3\ntechnique: double-threat", "puzzles: 4\nwin-in: 2"}},
});

/// A find is the line that makes 15.
inline Find describe_fifteen_find(const GameState& state, std::string_view /*move*/,
                                  int /*subject*/) {
    const FifteenPosition& position = dynamic_cast<const FifteenProblemState&>(state).position();
    const Line line =
        *std::ranges::find_if(FifteenPosition::lines, [&](Line any) { return position.wins(any); });
    Find find{.board = FifteenPosition::size};
    for (int index = 0; index < line.length; ++index) {
        find.cells.push_back(line.at(index));
        find.symbols.push_back(position[line.at(index)]);
    }
    return find;
}

inline constexpr NightPart fifteen_night{fifteen_short_boards, "a line of 15",
                                         describe_fifteen_find};

} // namespace wonderland
