#pragma once

#include "engine/games/search/alphabet.hpp"
#include "engine/import/source_line.hpp"

#include <span>
#include <vector>

namespace wonderland {

/// The items on each of a list's lines, without bullets or numbering. An item keeps its clue.
///
/// Words with one space between them stay together, because only the grid can tell a phrase from
/// several targets.
[[nodiscard]] std::vector<std::vector<Snippet>> split_items(std::span<const SourceLine> lines,
                                                            Alphabet alphabet);

/// An item without its clue.
[[nodiscard]] std::string_view target_of(std::string_view item);

} // namespace wonderland
