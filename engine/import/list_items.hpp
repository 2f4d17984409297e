#pragma once

#include "engine/games/search/alphabet.hpp"
#include "engine/import/source_line.hpp"

#include <span>
#include <vector>

namespace wonderland {

/// What is dropped for telling where or how often a target is found.
enum class Asides {
    marked, ///< `(2)`, `(0,0)` and `x2`.
    loose,  ///< Also `0,0 E` and `row 1, down`.
};

/// Which commas and spaces between digits are inside a number.
enum class Grouping {
    none,
    likely, ///< `1,250`, `1 250` and `3,75`.
    any,    ///< Before any three digits: also `123,456`.
};

struct ListStyle {
    Alphabet alphabet = Alphabet::letters;
    const SourceLine* heading = nullptr; ///< It may name a column of clues.
    Asides asides = Asides::marked;
    Grouping grouping = Grouping::none;
};

/// The items on each of a list's lines, without bullets or numbering. An item keeps its clue.
///
/// Words with one space between them stay together, because only the grid can tell a phrase from
/// several targets.
[[nodiscard]] std::vector<std::vector<Snippet>> split_items(std::span<const SourceLine> written,
                                                            const ListStyle& style);

} // namespace wonderland
