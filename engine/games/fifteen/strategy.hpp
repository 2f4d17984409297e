#pragma once

#include "engine/games/fifteen/position.hpp"

#include <optional>
#include <vector>

/// The computer, hints and `solve` share one search. It needs no budget: there are fewer than a
/// million positions. Every function but `fifteen_forced_winner` needs a game that isn't over.

namespace wonderland {

/// The strengths differ in how many moves ahead they look.
enum class FifteenStrength {
    easy,   ///< One: it takes a win, and never sees yours coming.
    medium, ///< Two: it also blocks, but walks into traps.
    hard,   ///< To the end: it never loses.
    wacky,  ///< The same, and of the perfect moves it leaves you the most ways to go wrong.
};

/// The cells that look best at this strength, in reading order. The computer plays any of them.
[[nodiscard]] std::vector<Cell> fifteen_choices(const FifteenPosition& position,
                                                FifteenStrength strength);

/// Who wins with best play on both sides. Nothing for a draw.
[[nodiscard]] std::optional<FifteenSide> fifteen_forced_winner(const FifteenPosition& position);

/// In how many of the mover's moves, this one included, it forces a win. Nothing if it doesn't.
[[nodiscard]] std::optional<int> fifteen_moves_to_win(const FifteenPosition& position, Cell move);

/// A perfect move, and why it is one.
struct FifteenAdvice {
    enum class Reason {
        win,   ///< It makes 15.
        trap,  ///< It wins later, whatever the answer.
        block, ///< It spoils a line that the next number would win, and holds the draw.
        safe,  ///< It holds the draw.
        delay, ///< Every move loses to best play, and none lasts longer.
    };
    Cell cell;
    Reason reason = Reason::safe;
    std::optional<Line> line; ///< The one that is won or blocked.
};

/// Of the perfect moves, the one that leaves the most ways to go wrong.
[[nodiscard]] FifteenAdvice fifteen_advice(const FifteenPosition& position);

} // namespace wonderland
