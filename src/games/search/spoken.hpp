#pragma once

#include "engine/games/search/puzzle.hpp"
#include "ui/text/description.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

/// The words that a screen reader has for both kinds of search.

namespace wonderland {

/// As it is listed, but with digits said one at a time.
[[nodiscard]] std::string spoken_target(const Target& target, Alphabet alphabet);

/// What the cells hold: "C A T".
[[nodiscard]] std::string spoken_symbols(const Board& board, Alphabet alphabet,
                                         std::span<const Cell> cells);

/// The board, with the focus on its cursor. `is_found` is whether a find covers that cell.
void describe_search_board(Description& words, const Board& board, Alphabet alphabet,
                           std::optional<Cell> cursor, bool is_found,
                           std::span<const Cell> selected);

/// What came of trying those symbols, with so many targets `left`.
[[nodiscard]] std::string spoken_try(const Outcome& outcome, std::string_view tried,
                                     std::span<const Target> targets, Alphabet alphabet, int left);

[[nodiscard]] std::vector<Cell> cells_along(const std::optional<Line>& line);

} // namespace wonderland
