#pragma once

#include "engine/games/fill/search.hpp"

/// What a seed gives here is a stored format.

namespace wonderland {

/// Takes givens from random squares until what is left needs a technique of this difficulty.
[[nodiscard]] FillBoard latin_generate(const FillRivals& rivals, Difficulty difficulty,
                                       Random& random);

/// Shuffles the rows, the columns and the numbers, which changes nothing that reasoning needs.
[[nodiscard]] FillBoard latin_twin(const FillBoard& givens, Random& random);

} // namespace wonderland
