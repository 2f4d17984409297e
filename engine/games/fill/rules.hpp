#pragma once

#include "engine/base/budget.hpp"
#include "engine/base/random.hpp"
#include "engine/games/game.hpp"
#include "engine/grid/grid.hpp"

#include <array>
#include <bit>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// The games in which blanks are filled from givens: Four Colors and Latin Square.

namespace wonderland {

/// Values count from 1, and 0 is a blank.
using FillBoard = Grid<int>;

/// One value in one cell: an entry, or a pencil mark.
struct FillNote {
    Cell cell;
    int value = 0;

    friend constexpr bool operator==(FillNote, FillNote) = default;
};

/// A set of small numbers, such as the values that a cell may still take. It counts up.
struct FillSet {
    unsigned bits = 0;

    [[nodiscard]] static constexpr FillSet of(int number) { return {1U << number}; }
    /// From 1 to `last`.
    [[nodiscard]] static constexpr FillSet up_to(int last) { return {(2U << last) - 2}; }

    [[nodiscard]] constexpr bool has(int number) const { return ((bits >> number) & 1U) != 0; }
    [[nodiscard]] constexpr bool empty() const { return bits == 0; }
    [[nodiscard]] constexpr bool is_single() const { return !empty() && rest().empty(); }
    [[nodiscard]] constexpr int size() const { return std::popcount(bits); }
    /// The least. There must be one.
    [[nodiscard]] constexpr int first() const { return std::countr_zero(bits); }
    /// All but the least.
    [[nodiscard]] constexpr FillSet rest() const { return {bits & (bits - 1)}; }

    constexpr void add(int number) { bits |= of(number).bits; }
    constexpr void remove(int number) { bits &= ~of(number).bits; }
    constexpr void toggle(int number) { bits ^= of(number).bits; }

    friend constexpr FillSet operator|(FillSet a, FillSet b) { return {a.bits | b.bits}; }
    friend constexpr FillSet operator&(FillSet a, FillSet b) { return {a.bits & b.bits}; }
    friend constexpr FillSet operator-(FillSet a, FillSet b) { return {a.bits & ~b.bits}; }
    friend constexpr bool operator==(FillSet, FillSet) = default;

    // A set is its own iterator.
    [[nodiscard]] constexpr FillSet begin() const { return *this; }
    [[nodiscard]] static constexpr FillSet end() { return {}; }
    constexpr int operator*() const { return first(); }
    constexpr FillSet& operator++() { return *this = rest(); }
};

[[nodiscard]] std::vector<int> fill_members(FillSet set);

/// In reading order.
[[nodiscard]] std::vector<Cell> fill_blanks(const FillBoard& board);

/// One piece of reasoning, with the cells that show it.
struct FillStep {
    std::string_view technique; ///< As in JSON: "hidden-single". A literal.
    std::string reason;
    /// What it concludes. A value of 0 says to erase the cell. Nothing if it only rules out.
    std::optional<FillNote> entry;

    std::vector<Cell> area;       ///< Where to look.
    std::vector<Cell> evidence;   ///< The cells that make the reason.
    std::vector<FillNote> kept;   ///< The options that make it.
    std::vector<FillNote> struck; ///< The options that it rules out, or needs earlier steps to.
};

/// Steps that lead to one entry, which the last of them makes.
using FillLesson = std::vector<FillStep>;

/// How far reasoning alone gets on a board, and what that takes.
struct FillSurvey {
    FillBoard reached;
    Rating rating;
};

class FillRivals;

/// All that sets one filling game apart from the other.
struct FillRules {
    std::string_view noun;    ///< What a cell holds: "color".
    std::string_view letters; ///< How values are written, from 1 up.
    Range sides;              ///< The rows and columns that a board may have.
    bool is_square = false;
    std::array<int, 4> usual_sides{}; ///< Easy to wacky.

    int (*value_count)(Size size) = nullptr;
    /// In a sentence: "red".
    std::string (*name_of_value)(int value) = nullptr;
    /// The task, for a sheet of paper.
    std::string (*instructions)(Size size) = nullptr;

    /// The cells that may not match this one.
    std::vector<Cell> (*rivals_of)(Size size, Cell cell) = nullptr;
    /// The judge of a win, from `engine/rules`. The board has no blanks.
    bool (*is_won)(const FillBoard& board) = nullptr;
    /// The groups of cells with this blank in them, whose completion counts as a find.
    std::vector<std::vector<Cell>> (*groups_of)(const FillBoard& givens, Cell blank) = nullptr;

    FillSurvey (*survey)(const FillBoard& givens) = nullptr;
    /// The plainest way to one more entry, preferably `near` a cell. Empty if it takes a guess.
    FillLesson (*lesson)(const FillBoard& board, Cell near) = nullptr;

    /// Givens that reasoning completes: of this difficulty, or the nearest that was found.
    FillBoard (*generate)(const FillRivals& rivals, Difficulty difficulty,
                          Random& random) = nullptr;
    /// Other givens that are as hard. These must have one answer.
    FillBoard (*twin)(const FillBoard& givens, Random& random) = nullptr;

    /// One character, which is a dot for a blank.
    [[nodiscard]] std::string_view spell(int value) const {
        return value == 0 ? "." : letters.substr(value - 1, 1);
    }
    [[nodiscard]] Grid<std::string> spell(const FillBoard& board, std::string_view blank) const {
        return board.map([&](int value) { return std::string(value == 0 ? blank : spell(value)); });
    }
};

/// Each cell's rivals, the cells that may not hold its value, worked out once for a size.
class FillRivals {
public:
    FillRivals(const FillRules& rules, Size size);

    [[nodiscard]] Size size() const { return rivals_.size(); }
    [[nodiscard]] int value_count() const { return value_count_; }
    [[nodiscard]] const std::vector<Cell>& of(Cell cell) const { return rivals_[cell]; }

    /// The values that no rival of the cell holds.
    [[nodiscard]] FillSet options(const FillBoard& board, Cell cell) const;
    /// The rivals that hold what the cell does. None for a blank.
    [[nodiscard]] std::vector<Cell> clashes(const FillBoard& board, Cell cell) const;

private:
    int value_count_;
    Grid<std::vector<Cell>> rivals_;
};

/// Up to `most` ways to complete a board that has no clash, by trial and error. Each trial spends
/// the board's area. With `random`, values are tried in a random order.
[[nodiscard]] std::vector<FillBoard> fill_by_trial(const FillRivals& rivals, FillBoard board,
                                                   int most, Budget& budget,
                                                   Random* random = nullptr);

} // namespace wonderland
