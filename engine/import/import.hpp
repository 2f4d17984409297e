#pragma once

#include "engine/level/level.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Reads the puzzles that people already have.
///
/// The level grammar stays small because this stage stands before it. It turns any other layout
/// into a `Document` whose snippets keep their places in the original text:
///
///     text → source lines → roles → candidates for the grid → surroundings of each → the best
///     JSON → a tree with places → our own form, ipuz, or a grid and a list
///
/// Where the layout leaves a doubt, the grid settles it: targets are in it and titles are not.

namespace wonderland {

/// Reads a level in our own format or any other. Gives nothing if it reported an error.
[[nodiscard]] std::optional<Level> read_any_level(std::string_view text, Diagnostics& diagnostics,
                                                  Strictness strictness = Strictness::well_formed);

/// Whether the text is small enough to be a level at all, which it reports if not.
[[nodiscard]] bool check_level_extent(std::string_view text, Diagnostics& diagnostics);

/// Whether the text is in our own format, sound or not, so that `read_level` reads it the same.
[[nodiscard]] bool is_canonical(std::string_view text);

/// The items of a list with no grid, each fit to be a line under `find:`. The list may be bulleted,
/// numbered, in columns, on one line or under a heading. A text too large for a level has none.
[[nodiscard]] std::vector<std::string> split_pasted_list(std::string_view text);

} // namespace wonderland
