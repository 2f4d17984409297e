#pragma once

#include "engine/format/text_grid.hpp"
#include "games/game_editor.hpp"

/// What a game says of its grids, to have the workshop's grid editor. Each function takes the
/// level's text, which may have errors, and those that change it give the new text.

namespace wonderland {

/// One way of working on the board: its cells, or clues that lie over them.
struct GridTool {
    std::string_view name;
    std::string_view advice;
    /// What can be typed, besides the blank. They are also buttons under the board.
    std::vector<std::string> (*keys)(Size size) = nullptr;
    /// Whether keys add up to one entry, as the digits of a number do.
    bool is_wide = false;
    /// Null to write the entry in the cell.
    Result<std::string> (*write)(std::string_view text, const TextGrid& grid, Cell cell,
                                 std::string_view entry) = nullptr;
    /// For each step of a drag from a cell to one beside it. Null if drags do nothing.
    Result<std::string> (*link)(std::string_view text, Size size, Cell from, Cell to) = nullptr;
};

/// Clues to draw over the cells.
struct GridMarks {
    TextCells parts; ///< A border runs between cells that differ here. It may be empty.
    std::vector<std::pair<Cell, std::string>> labels;
    std::vector<std::pair<Cell, Cell>> signs; ///< Each opens toward its second cell.
};

struct GridDescription {
    std::vector<GridTool> tools;
    std::string_view blank = ".";
    /// Null to draw the cell's text. It says whether it knew the value.
    bool (*draw_cell)(Canvas& canvas, Rect box, std::string_view value) = nullptr;
    GridMarks (*marks)(std::string_view text, Size size) = nullptr;

    Range sides{1, 1}; ///< Of rows and columns.
    bool is_square = false;
    bool grows_at_top = false;
    /// For whatever else must fit the grid's new size.
    std::string (*fit_to)(std::string_view text, Size size) = nullptr;

    /// Where a level may have several grids: what one is called, their key, and how they stack.
    std::string_view noun;
    std::string_view stack_key = "grid";
    GridStack stack;
    /// A setting that follows the count of grids.
    std::string_view count_key;
    /// A number that goes with the board, and has a control of its own.
    struct Number {
        std::string_view label;
        std::string_view key;
        Range range;
    };
    std::optional<Number> number;

    /// Keys that a change of a cell makes wrong.
    std::vector<std::string_view> outdated_keys;
    /// Keys that only steer the generator, besides `seed`, `size`, `difficulty` and `generator`.
    std::vector<std::string_view> recipe_keys;
    /// Keys that are part of one board, besides its grids.
    std::vector<std::string_view> board_keys;
    /// Keys that a new board keeps, unless it is of a newly chosen difficulty or kind.
    std::vector<std::string_view> preset_keys;
    /// The settings that deal another board of the same kind, where the kept keys don't tell.
    std::string (*kind_of)(std::string_view text, int grid_count) = nullptr;
    /// The settings that give a grid to a level of a kind that has none.
    std::string_view first_grid;
};

/// The description must outlive the editor.
[[nodiscard]] std::unique_ptr<GameEditor> make_grid_editor(EditedLevel& edited,
                                                           const GridDescription& description);

/// For `Attraction::make_editor`.
template <GridDescription (*Describe)()>
std::unique_ptr<GameEditor> grid_editor(EditedLevel& edited) {
    static const GridDescription description = Describe();
    return make_grid_editor(edited, description);
}

/// For `GridTool::keys`: each character of the text.
[[nodiscard]] std::vector<std::string> keys_in(std::string_view characters);

/// For `GridDescription::draw_cell`, where cells are the letters of paints.
bool draw_paint_cell(Canvas& canvas, Rect box, std::string_view value);

} // namespace wonderland
