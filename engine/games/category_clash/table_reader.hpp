#pragma once

#include "engine/games/category_clash/puzzle.hpp"

namespace wonderland {

/// Reads who plays and how answers are judged: `players`, `rivals`, `answers` and `unlisted`.
/// The puzzle must have its categories.
void read_clash_table(ClashPuzzle& puzzle, Settings& settings);

/// The pieces of a line between commas, but no more than `most`.
[[nodiscard]] std::vector<Snippet> clash_comma_list(const Snippet& line, int most);

/// A text as a level keeps it: trimmed, printable and composed.
[[nodiscard]] std::string clash_tidied(std::string_view text);

} // namespace wonderland
