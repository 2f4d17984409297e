#pragma once

#include "engine/games/fill/rules.hpp"

/// What a seed gives here is a stored format.

namespace wonderland {

[[nodiscard]] FillProblem four_colors_generate_grid(const FillRules& rules, const FillAim& aim,
                                                    Random& random);
/// A new grid of the same size, as near as was found in its waves and its count of blanks.
[[nodiscard]] FillBoard four_colors_twin(const FillBoard& givens, Random& random);

/// Takes colors from random maps until what is left needs a technique that is aimed at.
[[nodiscard]] FillProblem four_colors_generate_map(const FillRules& rules, const FillAim& aim,
                                                   Random& random);

} // namespace wonderland
