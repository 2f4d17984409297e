#pragma once

#include "engine/games/search/layout.hpp"
#include "engine/games/search/puzzle.hpp"
#include "engine/games/search/recipe.hpp"

/// Boards on which each riddle has exactly one answer. What a seed gives here is a stored format.

namespace wonderland {

/// Gives the puzzle a board, and riddles if it has no targets, as the recipe asks. If it finds no
/// board, it reports why and returns false.
bool generate_riddles(SearchPuzzle& puzzle, const Recipe& recipe, Diagnostics& diagnostics);

/// The same riddles and shape, with other answers in other places. Null if none is found.
[[nodiscard]] std::shared_ptr<const Puzzle> twin_with_riddles(const SearchPuzzle& model,
                                                              std::string_view seed);

} // namespace wonderland
