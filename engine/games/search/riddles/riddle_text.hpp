#pragma once

#include "engine/base/result.hpp"
#include "engine/format/document.hpp"
#include "engine/games/search/puzzle.hpp"

#include <string>
#include <string_view>
#include <vector>

/// Riddles in plain words. docs/level-format.md has the grammar.

namespace wonderland {

[[nodiscard]] Result<Riddle> parse_riddle(std::string_view text);

/// The one wording that the list shows and a level is written with. It parses back.
[[nodiscard]] std::string write_riddle(const Riddle& riddle);

/// Whether any line of a `find:` entry is a sound riddle.
[[nodiscard]] bool has_riddles(const Entry& find);

/// Reads the riddles of a list of numbers, and takes them out of it. They have no answers yet.
[[nodiscard]] std::vector<Target> take_riddles(Entry& find, Diagnostics& diagnostics);

} // namespace wonderland
