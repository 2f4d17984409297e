#pragma once

#include "engine/games/fill/rules.hpp"

#include <vector>

/// The reasoning of Four Colors on a grid, which is one step: a blank that touches three colors
/// takes the fourth. No board with one answer needs more, as docs/games/four-colors.md proves. So
/// what makes a board hard is how long its blanks must wait for one another.

namespace wonderland {

inline constexpr std::string_view four_colors_letters = "RGBY";
inline constexpr int four_colors_count = count_of(four_colors_letters);

[[nodiscard]] std::string four_colors_name(int value);

[[nodiscard]] std::vector<Cell> four_colors_neighbors(Size size, Cell cell);
/// The colors that no neighbor of the cell has.
[[nodiscard]] FillSet four_colors_options(const FillBoard& board, Cell cell);
/// The blanks that are joined to this blank by their sides, nearest first. Patches have no
/// bearing on one another.
[[nodiscard]] std::vector<Cell> four_colors_patch(const FillBoard& board, Cell blank);

/// A wave paints every blank that is forced when it begins.
struct FourColorsWaves {
    int count = 0;
    int openings = 0; ///< The blanks of the first.
    bool is_complete = false;
};

/// Paints these blanks of the board, wave by wave, as far as they are forced.
FourColorsWaves four_colors_spread(FillBoard& board, std::vector<Cell> blanks);

[[nodiscard]] FillSurvey four_colors_survey(const FillRivals& rivals, const FillBoard& givens);

} // namespace wonderland
