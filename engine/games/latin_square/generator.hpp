#pragma once

#include "engine/games/fill/rules.hpp"

/// What a seed gives here is a stored format.

namespace wonderland {

/// Takes givens from random squares until what is left needs a technique that is aimed at.
[[nodiscard]] FillProblem latin_generate_plain(const FillRules& rules, const FillAim& aim,
                                               Random& random);
[[nodiscard]] FillProblem latin_generate_unequal(const FillRules& rules, const FillAim& aim,
                                                 Random& random);
[[nodiscard]] FillProblem latin_generate_cages(const FillRules& rules, const FillAim& aim,
                                               Random& random);

/// Shuffles the rows, the columns and the numbers of a plain square, which changes nothing that
/// reasoning needs.
[[nodiscard]] FillBoard latin_twin(const FillBoard& givens, Random& random);

} // namespace wonderland
