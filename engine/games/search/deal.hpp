#pragma once

#include "engine/games/search/puzzle.hpp"
#include "engine/games/search/recipe.hpp"

namespace wonderland {

/// The puzzle of a level with no grid, of whichever kind and generator the recipe names. `listed`
/// holds what the level does say. Gives null only after reporting an error.
[[nodiscard]] std::shared_ptr<const Puzzle> deal_search(const SearchPuzzle& listed,
                                                        const Recipe& recipe, Settings& settings);

/// The same cells and targets, with targets that bend.
[[nodiscard]] std::shared_ptr<const Puzzle> as_winding(const SearchPuzzle& listed, bool is_tiled);

} // namespace wonderland
