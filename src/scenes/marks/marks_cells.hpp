#pragma once

#include "engine/marks/mark_table.hpp"
#include "scenes/marks/table_view.hpp"

/// What each cell of a table of marks says on the screen, and where it leads.

namespace wonderland {

/// The player's name, and below it their rank and what tells them apart.
[[nodiscard]] TableCell player_cell(const MarkRow& row);
[[nodiscard]] TableCell mark_cell(const MarkRow& row, MarkColumn column);
[[nodiscard]] TableCell hardest_cell(const ClassFigure& figure);
[[nodiscard]] TableCell refused_cell(const RefusedResult& refused);

} // namespace wonderland
