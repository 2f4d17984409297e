#pragma once

#include "engine/games/search/puzzle.hpp"
#include "engine/games/search/recipe.hpp"

namespace wonderland {

/// Gives the puzzle a board, and targets if it has none, as the recipe asks. If they can't be
/// made to fit, reports which one doesn't and what size would hold them all, and returns false.
bool generate(SearchPuzzle& puzzle, const Recipe& recipe, Diagnostics& diagnostics);

/// Spells the targets as the board now needs. A board of numbers can come out as all single digits,
/// and is then read back as one of digits. Not for letters.
void respell(SearchPuzzle& puzzle);

} // namespace wonderland
