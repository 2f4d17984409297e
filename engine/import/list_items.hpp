#pragma once

#include "engine/games/search/alphabet.hpp"
#include "engine/import/source_line.hpp"

#include <span>
#include <vector>

namespace wonderland {

/// The ways to cut a list's lines, among which a grid can choose.
enum class Cut {
    plain,
    likely_numbers, ///< `1,250`, `1 250` and `3,75` stay whole.
    any_numbers,    ///< So does `123,456`.
    without_places, ///< Words such as `0,0 E` and `row 1, down` are dropped.
};

/// The items on each line of content, without bullets, numbering, or a count or place such as `x2`
/// or `(0,3)`. An item keeps its clue.
///
/// Words with one space between them stay together, because only the grid can tell a phrase from
/// several targets.
[[nodiscard]] std::vector<std::vector<Snippet>> split_items(Lines lines, Alphabet alphabet,
                                                            Cut cut);

} // namespace wonderland
