#pragma once

#include "engine/base/budget.hpp"
#include "engine/games/fill/rules.hpp"

#include <vector>

namespace wonderland {

/// Who may not match whom on a board of one size, worked out once.
class FillRivals {
public:
    FillRivals(const FillRules& rules, Size size);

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
