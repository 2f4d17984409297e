#pragma once

#include "engine/level/level.hpp"

#include <optional>
#include <string_view>

/// Reads the puzzles that people already have.
///
/// The level grammar stays small because this stands before it. It turns any other layout into a
/// `Document` whose snippets keep their places in the original text. Text goes through three
/// stages:
///
///     propose   the few grids that its lines could hold
///     score     each by the evidence: it holds its targets, its rows are even, no line is unused
///     choose    the clear winner, or else refuse and name what is in doubt

namespace wonderland {

/// Reads a level in our own format or any other. Gives nothing if it reported an error.
[[nodiscard]] std::optional<Level> read_any_level(std::string_view text, Diagnostics& diagnostics,
                                                  Strictness strictness = Strictness::well_formed);

/// Whether the text is small enough to be a level at all, which it reports if not.
[[nodiscard]] bool check_level_extent(std::string_view text, Diagnostics& diagnostics);

/// Whether the text is in our own format, sound or not, so that `read_level` reads it the same.
[[nodiscard]] bool is_canonical(std::string_view text);

} // namespace wonderland
