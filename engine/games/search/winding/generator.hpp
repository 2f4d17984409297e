#pragma once

#include "engine/games/search/recipe.hpp"
#include "engine/games/search/winding/puzzle.hpp"

namespace wonderland {

/// Gives the puzzle a board on which each target has exactly one path, and targets if it has none,
/// as the recipe asks. If it finds no board, it reports why and returns false. What a seed gives
/// here is a stored format.
bool generate_winding(WindingPuzzle& puzzle, const Recipe& recipe, Diagnostics& diagnostics);

} // namespace wonderland
