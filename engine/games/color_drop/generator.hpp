#pragma once

#include "engine/games/color_drop/board.hpp"

#include <vector>

/// Levels of Color Drop from a seed. Each comes with the swaps that win it, so none depends on the
/// solver or its bound.

namespace wonderland {

/// Smaller boards leave too little room to deal on.
inline constexpr Size smallest_dealt_drop_board{4, 3};

[[nodiscard]] constexpr bool can_deal_drop_board(Size size) {
    return size.rows >= smallest_dealt_drop_board.rows && size.rows <= largest_drop_board.rows &&
           size.cols >= smallest_dealt_drop_board.cols && size.cols <= largest_drop_board.cols;
}

struct DropDeal {
    DropTask task;
    std::vector<DropSwap> solution;
};

/// What a board to clear should be like. A deal comes as near as it can.
struct DropClearingRequest {
    Size size;
    int tiles = 0;
    int moves = 0;
    /// The percentage of plays that should win by swapping at random.
    int random_win_percent = 0;
};

/// Its task allows just the moves that its solution takes, which are at most those requested.
[[nodiscard]] DropDeal deal_drop_clearing(const DropClearingRequest& request, Random& random);

/// A full board, whose goal is the score of the best line found. `random_win_percent` is as above.
[[nodiscard]] DropDeal deal_drop_scoring(Size size, int moves, int random_win_percent,
                                         Random& random);

/// A full, still board with a swap to make.
[[nodiscard]] DropBoard deal_drop_board(Size size, Random& random);

/// Another task of the same size, kind and moves, and about as hard.
[[nodiscard]] DropDeal deal_drop_twin(const DropTask& task, Random& random);

} // namespace wonderland
