#pragma once

#include "engine/base/random.hpp"
#include "engine/games/search/puzzle.hpp"

#include <optional>

/// A riddle has one answer on its board. Once that is known, it plays as any target with a clue.

namespace wonderland {

/// Gives each riddle of a written board its answer. One that has none, or more than one, is
/// reported and dropped.
void answer_riddles(SearchPuzzle& puzzle, Diagnostics& diagnostics);

/// Some numbers from `cells` that answer the riddle, if any are found. This is a stored format.
[[nodiscard]] std::optional<Series> invent_answer(const Riddle& riddle, int length, Range cells,
                                                  Random& random);

/// False if a glance shows that no answer in digits opens with this one.
[[nodiscard]] bool may_open_with(const Riddle& riddle, Symbol digit);

} // namespace wonderland
