#pragma once

#include "engine/format/document.hpp"
#include "engine/games/search/alphabet.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

/// A row's cells as views into it. A row with no separator is one cell per character.
[[nodiscard]] std::vector<std::string_view> split_cells(std::string_view row);

/// Whether these lines hold more letters than digits, clues aside.
[[nodiscard]] bool is_mostly_letters(const Entry& entry);

/// Splits each line into cells, and reports the rows whose length differs from the usual one.
[[nodiscard]] std::optional<Grid<std::string_view>> read_cells(const Entry& entry,
                                                               Diagnostics& diagnostics);

/// Reads a `grid:` entry of letters, or else of numbers.
[[nodiscard]] std::optional<Board> read_board(const Entry& entry, bool letters,
                                              Diagnostics& diagnostics);

/// The lines of a `grid:` entry, with the columns aligned.
[[nodiscard]] std::vector<std::string> write_board(const Board& board, Alphabet alphabet);

} // namespace wonderland
