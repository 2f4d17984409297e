#pragma once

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

/// Reports a clue that is a sum, and does not come to its target.
void check_sum(const Target& target, Alphabet alphabet, Diagnostics& diagnostics);

} // namespace wonderland
