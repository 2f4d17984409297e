#pragma once

#include "engine/games/fill/rules.hpp"

/// What a seed gives here is a stored format.

namespace wonderland {

[[nodiscard]] FillBoard four_colors_generate(Size size, Difficulty difficulty, Random& random);

/// A new board of the same size, as near as was found in its waves and its count of blanks.
[[nodiscard]] FillBoard four_colors_twin(const FillBoard& givens, Random& random);

} // namespace wonderland
