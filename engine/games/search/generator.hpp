#pragma once

#include "engine/base/result.hpp"
#include "engine/games/search/layout.hpp"
#include "engine/games/search/puzzle.hpp"
#include "engine/games/search/recipe.hpp"

#include <vector>

namespace wonderland {

// A level that lists no targets gets random ones. No target is another, or lies inside another,
// either way round. As with `lay_out`, what a seed gives here is a stored format.

inline constexpr int shortest_word = 3;

struct TargetRequest {
    int count = 0;
    Range length;
    /// The count is only the preset's, so fewer will do if the word list runs out.
    bool or_fewer = false;

    friend bool operator==(TargetRequest, TargetRequest) = default;
};

/// Series of numbers from `cells`.
[[nodiscard]] Result<std::vector<Series>> random_number_targets(TargetRequest request, Range cells,
                                                                Random random);

/// English words from a built-in list.
[[nodiscard]] Result<std::vector<Series>> random_word_targets(TargetRequest request, Random random);

/// What these targets hide among.
[[nodiscard]] Filler choose_filler(std::span<const Target> targets, Alphabet alphabet,
                                   const Recipe& recipe);

/// Gives the puzzle a board, and targets if it has none, as the recipe asks. If they can't be
/// made to fit, reports which one doesn't and what size would hold them all, and returns false.
bool generate(SearchPuzzle& puzzle, const Recipe& recipe, Diagnostics& diagnostics);

/// Spells the targets as the board now needs. A board of numbers can come out as all single digits,
/// and is then read back as one of digits. Not for letters.
void respell(SearchPuzzle& puzzle);

} // namespace wonderland
