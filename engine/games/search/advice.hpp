#pragma once

#include "engine/games/search/puzzle.hpp"

#include <array>
#include <span>
#include <string_view>

/// What the first two steps of a hint say.

namespace wonderland {

namespace search_technique {
inline constexpr std::string_view rare_symbol = "rare symbol";
inline constexpr std::string_view twin_cells = "double";
inline constexpr std::string_view first_symbol = "first symbol";
inline constexpr std::string_view neighbors = "neighbors";
inline constexpr std::string_view tight_corner = "tight corner";
inline constexpr std::string_view split_the_sum = "split the sum";
inline constexpr std::string_view break_the_run = "break the run";
inline constexpr std::string_view middle_out = "middle out";
inline constexpr std::string_view running_total = "running total";
inline constexpr std::string_view factors = "factors";
inline constexpr std::string_view divisibility = "divisibility";
inline constexpr std::string_view known_numbers = "known numbers";

inline constexpr std::array all{rare_symbol,   twin_cells,    first_symbol,  neighbors,
                                tight_corner,  split_the_sum, break_the_run, middle_out,
                                running_total, factors,       divisibility,  known_numbers};
/// Those that need no arithmetic.
inline constexpr auto of_words = std::span(all).first<5>();
} // namespace search_technique

/// The top left and bottom right cells of a part of the board that holds the cell.
[[nodiscard]] std::pair<Cell, Cell> area_around(Cell cell, Size board);

/// Step one alone: the area in which a target starts. It names the target if `may_name`.
[[nodiscard]] Advice advise_area(const Board& board, const Target& target, Cell start,
                                 bool may_name = true);

/// Step two for a target whose clue is still to be solved.
void advise_on_clue(Advice& advice, const Board& board, const Target& target, Alphabet alphabet);

/// Both steps, for a target that lies along `place`.
[[nodiscard]] Advice advise(const Board& board, const SearchPuzzle& puzzle, const Target& target,
                            Line place);

/// The cells that hold the symbol, and are near enough to `near` to be seen with it.
[[nodiscard]] std::vector<Cell> cells_holding(const Board& board, Symbol symbol, Cell near);

} // namespace wonderland
