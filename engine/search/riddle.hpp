#pragma once

#include "engine/grid/line.hpp"
#include "engine/search/board.hpp"

#include <cstdint>
#include <span>
#include <vector>

/// Targets that are a rule and not a series: "three that sum to 20".

namespace wonderland {

/// One thing that a riddle asks of a line's cells.
struct Clause {
    enum class Kind {
        // These read the cells as the digits of one number, which doesn't start with 0.
        square,
        cube,
        prime,
        multiple, ///< Of the operand.
        power,    ///< Of the operand.
        // These take each cell as a number of its own.
        sum,
        product,
        rise,
        fall,
        steps, ///< Each is the operand more than the one before.
        even,
        odd,
        same,
        mirror,
    };
    static constexpr std::int64_t largest_operand = 1'000'000'000;

    Kind kind = Kind::sum;
    std::int64_t operand = 0; ///< No further from 0 than `largest_operand`.

    [[nodiscard]] constexpr bool reads_a_number() const { return kind <= Kind::power; }
    friend constexpr bool operator==(Clause, Clause) = default;
};

struct Riddle {
    static constexpr int most_cells = 9;

    /// How many cells answer it, from 1 to `most_cells`.
    int shortest = 2;
    int longest = most_cells;
    std::vector<Clause> clauses; ///< All must hold.

    /// Whether the cells answer it, read from first to last.
    [[nodiscard]] bool fits(std::span<const Symbol> cells) const;

    friend bool operator==(const Riddle&, const Riddle&) = default;
};

/// Every line that answers the riddle, running the way that it does so. One that answers it both
/// ways is given once, from its earlier end. No line crosses a hole.
[[nodiscard]] std::vector<Line> find_answers(const Board& board, const Riddle& riddle);

/// How many of those cover a cell of the board. The board's size adds nothing to the cost.
[[nodiscard]] int count_answers_through(const Board& board, Cell cell, const Riddle& riddle);

} // namespace wonderland
