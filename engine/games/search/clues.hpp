#pragma once

#include "engine/base/arithmetic.hpp"
#include "engine/games/search/puzzle.hpp"

#include <string_view>

namespace wonderland {

/// The two sides of a line's `=`, as views into it. With no `=`, the line is all target.
struct ClueSides {
    std::string_view target;
    std::string_view clue;
};

/// The target comes first, unless the line is a sum and its answer: `7 × 8 = 56`.
[[nodiscard]] ClueSides split_clue(std::string_view line, Alphabet alphabet = Alphabet::digits);

/// The clue without an ending such as `= ?`, unless the sum needs that.
[[nodiscard]] std::string_view sum_in(std::string_view clue);

/// With either decimal mark.
[[nodiscard]] bool comes_to(std::string_view sum, std::optional<Fraction> value);

/// Reports a clue that is a sum, and does not come to its target.
void check_sum(const Target& target, Alphabet alphabet, Diagnostics& diagnostics);

} // namespace wonderland
