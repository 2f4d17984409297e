#pragma once

#include "engine/import/rows.hpp"

#include <vector>

namespace wonderland {

/// Removes a first row and a first column that count 1, 2, 3 or A, B, C, where they can't be cells:
/// they are not of the grid's kind, or are set apart by a colon or rule, or meet at an empty
/// corner. A long count that could be either stays, with a warning.
void drop_labels(std::vector<Row>& rows, Diagnostics& diagnostics);

/// Removes the columns that are all one mark: a border of stars or hashes, bullets before the rows,
/// or dashes between all the cells.
void drop_marks(std::vector<Row>& rows);

} // namespace wonderland
