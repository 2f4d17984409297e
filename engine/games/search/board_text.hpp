#pragma once

#include "engine/format/grid_text.hpp"
#include "engine/games/search/alphabet.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

/// Whether a grid holds more letters than digits.
[[nodiscard]] bool is_mostly_letters(const Entry& grid);

[[nodiscard]] bool has_any_letter(const Entry& grid);

/// Whether a list is of words rather than numbers, clues aside.
[[nodiscard]] bool is_word_list(const Entry& find);

/// Reads a `grid:` entry of letters, or else of numbers.
[[nodiscard]] std::optional<Board> read_board(const Entry& entry, bool letters,
                                              Diagnostics& diagnostics,
                                              std::string_view language = {},
                                              bool has_amounts = false);

/// Reports each digit in a grid of letters, as the slip that it is where no word has one.
void report_digits(const Entry& grid, Diagnostics& diagnostics);

/// The lines of a `grid:` entry, with the columns aligned.
[[nodiscard]] std::vector<std::string> write_board(const Board& board, Alphabet alphabet);

} // namespace wonderland
