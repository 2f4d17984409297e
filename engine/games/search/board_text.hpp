#pragma once

#include "engine/format/grid_text.hpp"
#include "engine/games/search/alphabet.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

/// Whether these lines hold more letters than digits, clues aside.
[[nodiscard]] bool is_mostly_letters(const Entry& entry);

/// Reads a `grid:` entry of letters, or else of numbers.
[[nodiscard]] std::optional<Board> read_board(const Entry& entry, bool letters,
                                              Diagnostics& diagnostics);

/// The lines of a `grid:` entry, with the columns aligned.
[[nodiscard]] std::vector<std::string> write_board(const Board& board, Alphabet alphabet);

} // namespace wonderland
