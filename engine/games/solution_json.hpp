#pragma once

#include "engine/games/game.hpp"

#include <iosfwd>

namespace wonderland {

/// For a puzzle whose solution can be too large to hold as JSON values.
class StreamedSolution {
public:
    virtual ~StreamedSolution() = default;

    /// Fails, before it writes anything, if the solution is too large even for this.
    virtual Result<void> stream_solution(std::ostream& out) const = 0;
};

/// Writes any puzzle's `solution_json` on one line.
Result<void> write_solution_json(const Puzzle& puzzle, std::ostream& out);

} // namespace wonderland
