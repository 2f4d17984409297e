#pragma once

#include "engine/games/search/alphabet.hpp"
#include "engine/import/rows.hpp"

#include <vector>

namespace wonderland {

/// A grid's cells as they were written, with `.` for each hole. It may be ragged or hold what is no
/// cell: the level's reader reports those.
struct CellTable {
    std::vector<std::vector<Snippet>> rows;

    /// The rows, by the length of the longest.
    [[nodiscard]] Size size() const;
    [[nodiscard]] bool is_ragged() const;
    [[nodiscard]] Alphabet alphabet() const;
    /// Whether this is `puzzle` again, or `puzzle` with cells blanked out as in an answer key.
    [[nodiscard]] bool repeats(const CellTable& puzzle) const;

    /// As a `grid:` entry whose diagnostics point into the original text.
    [[nodiscard]] Entry entry(Position at) const;
};

/// Drops labels and borders, and makes holes of the blanks and empty cells that shape the grid.
[[nodiscard]] CellTable make_table(std::vector<Row> rows, Diagnostics& diagnostics);

} // namespace wonderland
