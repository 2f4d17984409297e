#pragma once

#include "engine/format/settings.hpp"
#include "engine/games/fill/values.hpp"

#include <optional>
#include <string>
#include <vector>

/// What a filling board may have beside its givens: signs, cages or the regions of a map.

namespace wonderland {

/// Stands between two cells that share a side.
struct FillSign {
    Cell lesser;
    Cell greater;

    friend constexpr auto operator<=>(FillSign, FillSign) = default;
};

/// Joined cells whose values make a total. A value may repeat in it, though not within a line.
struct FillCage {
    enum class Kind { sum, product };
    static constexpr int most_cells = 6;

    std::vector<Cell> cells; ///< In reading order.
    Kind kind = Kind::sum;
    int total = 0;

    /// The total of no values, and of one more.
    [[nodiscard]] int nothing() const { return kind == Kind::sum ? 0 : 1; }
    [[nodiscard]] int with(int so_far, int value) const {
        return kind == Kind::sum ? so_far + value : so_far * value;
    }
    /// Whether values that make `so_far` have not plainly missed, with this many blanks left.
    [[nodiscard]] bool is_open(int so_far, int blanks) const {
        if (blanks == 0) {
            return so_far == total;
        }
        return kind == Kind::sum ? so_far + blanks <= total : total % so_far == 0;
    }
    /// "12×".
    [[nodiscard]] std::string label() const;
};

struct FillClues {
    std::vector<FillSign> signs;
    std::vector<FillCage> cages;
    /// On a map, each cell's seat: the one cell of its region that holds the region's value.
    Grid<Cell> seats;

    /// A map whose regions are the cells with the same number.
    [[nodiscard]] static FillClues map_of(const Grid<int>& regions);

    [[nodiscard]] bool is_map() const { return seats.rows() > 0; }
    [[nodiscard]] Cell seat_of(Cell cell) const { return is_map() ? seats[cell] : cell; }
    /// A board with no givens.
    [[nodiscard]] FillBoard blank_board(Size size) const;
    /// The board with each region's value in all of its cells.
    [[nodiscard]] FillBoard spread(const FillBoard& board) const;
    /// All the cells of the regions that have these seats.
    [[nodiscard]] std::vector<Cell> spread(const std::vector<Cell>& cells) const;
    /// Each cell's region or cage, counted from 1 in reading order, or 0 if it is in none.
    [[nodiscard]] Grid<int> parts(Size size) const;
    /// For people: "row 2, column 5", or "the region at row 2, column 5".
    [[nodiscard]] std::string name_of(Cell cell) const;

    /// Null if the cell is in none.
    [[nodiscard]] const FillCage* cage_of(Cell cell) const;
    /// Those of the values that would break no sign and no cage in this cell.
    [[nodiscard]] FillSet allowed(const FillBoard& board, Cell cell, FillSet values) const;
    /// The other cells of its signs and its cage.
    [[nodiscard]] std::vector<Cell> partners_of(Cell cell) const;

    /// Puts signs and cages in the one order in which they are written.
    void sort();
    void write(Writer& writer, Size size) const;
};

/// All that is printed on a board.
struct FillProblem {
    FillBoard givens;
    FillClues clues;

    /// Upside down, from right to left, or both.
    [[nodiscard]] FillProblem mirrored(bool flips_rows, bool flips_cols) const;
};

// Each reads its own key, which the level must have, and gives nothing if it reported an error.
[[nodiscard]] std::optional<FillClues> read_fill_signs(Settings& settings, Size size);
[[nodiscard]] std::optional<FillClues> read_fill_cages(Settings& settings, Size size);
[[nodiscard]] std::optional<FillClues> read_fill_regions(Settings& settings, Size size);

} // namespace wonderland
