#pragma once

#include "engine/games/night_part.hpp"
#include "engine/games/zero_hunt/state.hpp"

namespace wonderland {

inline constexpr auto zero_short_boards = std::to_array<ShortBoard>({
    {"Any shape",
     "Drag around each rectangle of numbers that adds up to 0.",
     Skill::numbers,
     "difficulty: easy",
     {"size: 4\ntargets: 4", "size: 5\ntargets: 5", "size: 6\ntargets: 6"},
     true},
    {"Blocks",
     "Drag around each block of numbers that adds up to 0.",
     Skill::numbers,
     "running-sum: yes",
     {"size: 4\ntargets: 3\nshapes: 2x2", "size: 5\ntargets: 4\nshapes: 2x2",
      "size: 5\ntargets: 5\nshapes: 2x2 2x3"},
     true},
});

inline Find describe_zero_find(const GameState& state, std::string_view move, int /*subject*/) {
    const auto& board = dynamic_cast<const ZeroState&>(state).puzzle().board();
    const SubRect rect = zero_rect_of(move, board.size()).value();
    Find find{.board = board.size()};
    for (const Cell cell : board.cells()) {
        if (rect.contains(cell)) {
            find.cells.push_back(cell);
            find.symbols.push_back(board[cell]);
        }
    }
    return find;
}

inline constexpr NightPart zero_night{
    zero_short_boards, "a rectangle, as long as its count of cells", describe_zero_find};

} // namespace wonderland
