#pragma once

#include "engine/base/result.hpp"
#include "engine/format/text_grid.hpp"

#include <map>

/// What the workshop does to the signs, cages and regions of a level, even one with errors. Each
/// change takes the level's text and gives the new text. `size` is that of its `grid`.

namespace wonderland {

struct FillSketch {
    TextCells parts; ///< The name of each cell's cage or region, or `.`. Empty if it has neither.
    std::map<std::string, std::string> totals; ///< By cage, as they are written.
    std::vector<std::pair<Cell, Cell>> signs;  ///< The lesser cell first.
};

[[nodiscard]] FillSketch fill_sketch_of(std::string_view text, Size size);

/// Puts a sign between neighbors that opens toward `greater`, or takes it away if it is there.
[[nodiscard]] Result<std::string> with_sign_toggled(std::string_view text, Size size, Cell lesser,
                                                    Cell greater);
[[nodiscard]] Result<std::string> without_signs_at(std::string_view text, Cell cell);

/// `to` joins the cage or region of `from`.
[[nodiscard]] Result<std::string> with_cage_spread(std::string_view text, Size size, Cell from,
                                                   Cell to);
[[nodiscard]] Result<std::string> with_region_spread(std::string_view text, Size size, Cell from,
                                                     Cell to);

/// `total` is a number, `+` or `x`, or both: the rest stays as it was. `.` takes the cell out of
/// its cage.
[[nodiscard]] Result<std::string> with_total(std::string_view text, Size size, Cell cell,
                                             std::string_view total);
/// The cell becomes a region of its own.
[[nodiscard]] Result<std::string> with_region_split(std::string_view text, Size size, Cell cell);

/// Makes the clues fit a grid that now has this size.
[[nodiscard]] std::string with_clues_resized(std::string_view text, Size size);

} // namespace wonderland
