#pragma once

#include "engine/import/source_line.hpp"

#include <span>
#include <string_view>
#include <vector>

/// Lines as the rows of a grid.

namespace wonderland {

/// How a line would be a row.
enum class RowStyle {
    none,
    lone,      ///< One character, such as the tip of a shape.
    separated, ///< `4 8 1`, `26,63,78`
    unspaced,  ///< `481`
    marked,    ///< `1. ABCD`, `- ABCD`: an item of a list, or an unspaced row with a label.
    gapped,    ///< `AB  CD`: a phrase, or an unspaced row with holes.
};

[[nodiscard]] RowStyle style_of(const SourceLine& line);

struct Row {
    std::vector<Field> cells;
    bool delimited = false; ///< The cells' slots are spreadsheet columns.
    int slots = 0;          ///< If so, how many the line has.
    bool unspaced = false;  ///< Its cells are the line's characters.
};

/// The line's fields or words as cells.
[[nodiscard]] Row separated_row(const SourceLine& line);
/// The line's characters as cells.
[[nodiscard]] Row unspaced_row(const SourceLine& line);
/// Whichever of the two the line's style calls for.
[[nodiscard]] Row row_of(const SourceLine& line);

/// The rows among the lines.
[[nodiscard]] std::vector<Row> rows_of(Lines lines, Row (*read)(const SourceLine&) = row_of);

/// Whether the line is one cell at the tip of a shape: an indented number beside wide ones.
[[nodiscard]] bool is_tip(Lines lines, int index);

/// `.`, or another mark that people draw holes with.
[[nodiscard]] bool is_hole_mark(std::string_view cell);

} // namespace wonderland
