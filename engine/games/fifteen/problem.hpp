#pragma once

#include "engine/base/random.hpp"
#include "engine/games/fifteen/technique.hpp"

#include <optional>
#include <span>

namespace wonderland {

/// A "win in N" puzzle: a position in which just one move forces a win in that many moves.
struct FifteenProblem {
    FifteenPosition position;
    Cell answer;
    int moves = 1; ///< The solver's own, the answer and the winning one included.
    FifteenTechnique technique = FifteenTechnique::open_line;

    /// Proves the one answer by trying every move against every reply, or says why there is none.
    [[nodiscard]] static Result<FifteenProblem> of(const FifteenPosition& position);

    /// A puzzle that needs this technique, with `placed` numbers on its grid if that is given. Such
    /// a puzzle must exist. Unless they are all used up, it is none of those to `avoid`, however
    /// turned or mirrored. A stored format.
    [[nodiscard]] static FifteenProblem deal(FifteenTechnique technique, std::optional<int> placed,
                                             std::span<const FifteenProblem> avoid, Random& random);

    /// The cells that are played when the answer meets `fifteen_defense`, up to the win.
    [[nodiscard]] std::vector<Cell> main_line() const;
};

/// The reply that puts off a forced loss for longest, and of those, one that blocks.
[[nodiscard]] Cell fifteen_defense(const FifteenPosition& position);

} // namespace wonderland
