#pragma once

#include "engine/grid/line.hpp"

#include <optional>
#include <string>
#include <vector>

/// A puzzle as it goes on paper: what to show, with no word of sizes, fonts or pages.

namespace wonderland {

struct SheetCell {
    std::string text;   ///< Empty for a cell to write in.
    bool faint = false; ///< It is printed lighter, so that an answer stands out.
    std::string corner; ///< Small, at the top left.
};

/// An entry in the list that goes with a board.
struct SheetItem {
    enum class Kind {
        plain,
        to_tick,   ///< It has a box.
        to_answer, ///< It has a box, and a line to write on.
    };
    std::string text;
    Kind kind = Kind::plain;
};

/// A labelled outline around a rectangle of cells.
struct SheetBox {
    Cell first; ///< The top left.
    Cell last;  ///< The bottom right.
    /// How far inside its cells it runs, so that outlines stay apart: from 0, at their edge, to 1,
    /// as near to their text as it may come.
    double depth = 0;
    std::string label;
    Cell label_corner; ///< From {0, 0} for the top left to {1, 1} for the bottom right.
};

/// A sign on the side between two cells, which opens toward the greater.
struct SheetSign {
    Cell lesser;
    Cell greater;
};

/// A board with its words. A puzzle is one sheet and its answer is another.
struct Sheet {
    std::string note;                     ///< Above the board. A line break starts a paragraph.
    Grid<std::optional<SheetCell>> cells; ///< Nothing for a hole.
    bool ruled = false;                   ///< There are lines between the cells.
    std::vector<Line> capsules;           ///< Each is ringed, with its first cell shaded.
    std::vector<SheetItem> items;
    std::vector<SheetBox> boxes;
    Grid<int> parts; ///< Unless it is empty, a bold line runs between cells that differ in it.
    std::vector<SheetSign> signs;
};

/// A sheet of these texts, with lines between them.
[[nodiscard]] inline Sheet ruled_sheet(const Grid<std::string>& texts) {
    return {.cells =
                texts.map([](const std::string& text) { return std::optional(SheetCell{text}); }),
            .ruled = true};
}

struct Paper {
    Sheet puzzle;
    Sheet answer;
    /// The key of its name in `PrintedWords`, which has how to play it under that with `-how`.
    std::string kind;
    /// The settings of a small level of the same game and kind, for a book to show solved.
    std::string example;
};

class PrintedWords;
[[nodiscard]] const PrintedWords& english_words();

} // namespace wonderland
