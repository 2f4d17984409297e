#pragma once

#include "engine/games/fifteen/problem_state.hpp"
#include "engine/games/fifteen/state.hpp"

#include <string>

namespace wonderland {

/// Why the hinted cell is the one to play.
[[nodiscard]] std::string explain_fifteen_advice(const FifteenPosition& position,
                                                 const FifteenAdvice& advice);

/// What a learner should know at this point of a game that isn't over.
[[nodiscard]] std::string fifteen_lesson(const FifteenState& state);

/// Why the latest miss of this turn, of which there must be one, doesn't win in time.
[[nodiscard]] std::string explain_fifteen_miss(const FifteenProblemState& state);

/// What a learner should know at this point of a puzzle.
[[nodiscard]] std::string fifteen_lesson(const FifteenProblemState& state);

} // namespace wonderland
