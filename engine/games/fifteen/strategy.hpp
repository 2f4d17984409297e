#pragma once

#include "engine/games/fifteen/position.hpp"

#include <optional>
#include <vector>

/// The computer, hints and `solve` share one search. It needs no budget: there are fewer than a
/// million positions. Every function but `fifteen_forced_winner` needs a game that isn't over.

namespace wonderland {

/// The strengths differ only in how many moves ahead they look.
enum class FifteenStrength {
    easy,   ///< One: it takes a win, and never sees yours coming.
    medium, ///< Two: it also blocks, but walks into traps.
    hard,   ///< To the end: it never loses.
};

/// The cells that look best at this strength, in reading order. The computer plays any of them.
[[nodiscard]] std::vector<Cell> fifteen_choices(const FifteenPosition& position,
                                                FifteenStrength strength);

/// Who wins with best play on both sides. Nothing for a draw.
[[nodiscard]] std::optional<FifteenSide> fifteen_forced_winner(const FifteenPosition& position);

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
