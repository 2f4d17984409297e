#include "engine/games/zero_hunt/generator.hpp"

#include "engine/base/budget.hpp"
#include "engine/base/random.hpp"
#include "engine/games/zero_hunt/solver.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

// Planting rectangles is easy. The trouble is the dozens that small numbers make by accident. So
// this starts from noise and repairs it: it takes a cell at random, works out which rectangles
// each value there would bring to the total, and keeps one that comes closest to the recipe.

namespace wonderland {
namespace {

/// What the search tries to get right.
enum class Aim { shapes, count };

/// The rectangles of each shape, against those wanted.
class ShapeTally {
public:
    ShapeTally(const std::vector<Size>& wanted, Aim aim) : aim_(aim) {
        for (const Size shape : wanted) {
            add(shape, -1);
        }
    }

    void add(Size shape, int count) {
        const auto [narrow, wide] = std::minmax(shape.rows, shape.cols);
        int& surplus = surpluses_[aim_ == Aim::shapes ? Cell{narrow - 1, wide - 1} : Cell{}];
        faults_ += std::abs(surplus + count) - std::abs(surplus);
        surplus += count;
    }
    void add(const std::vector<Size>& shapes, int count) {
        for (const Size shape : shapes) {
            add(shape, count);
        }
    }

    /// How many are missing or unwanted.
    [[nodiscard]] int faults() const { return faults_; }

private:
    Aim aim_;
    Grid<int> surpluses_{{ZeroRecipe::longest_side, ZeroRecipe::longest_side}};
    int faults_ = 0;
};

class BoardRepairer {
public:
    BoardRepairer(const ZeroRecipe& recipe, std::string_view seed)
        : recipe_(recipe), random_(seed), board_(recipe.size),
          totals_({recipe.size.rows + 1, recipe.size.cols + 1}),
          completed_(2 * recipe.largest + 1) {
        std::vector<int> values(recipe.size.area());
        for (int index = 0; index < count_of(values); ++index) {
            const int sign = recipe.has_negatives && index % 2 == 1 ? -1 : 1;
            values[index] = (1 + random_.below(recipe.largest)) * sign;
        }
        random_.shuffle(values);
        for (int index = 0; index < count_of(values); ++index) {
            put(recipe.size.cell_at(index), values[index]);
        }
    }

    [[nodiscard]] const ZeroBoard& board() const { return board_; }

    /// Says whether the board came right before the budget was spent.
    bool repair(Aim aim, Budget budget) {
        ShapeTally tally(recipe_.shapes, aim);
        const auto found = rects_summing_to(board_, recipe_.total, std::numeric_limits<int>::max());
        for (const SubRect rect : found.listed) {
            tally.add(rect.size(), 1);
        }
        for (int stalled = 0; tally.faults() > 0 && !budget.is_spent();) {
            const Cell cell = recipe_.size.cell_at(random_.below(recipe_.size.area()));
            const int faults_before = tally.faults();
            // Now and then, when nothing has helped for long, any value will do.
            const bool is_random_step = stalled > most_stalls_per_cell * recipe_.size.area();
            budget.spend(index_rectangles(cell) + steps_per_value * count_of(completed_));
            tally.add(completed_by(value_at(cell)), -1);
            put(cell, best_value(cell, tally, is_random_step));
            tally.add(completed_by(value_at(cell)), 1);
            stalled = is_random_step || tally.faults() < faults_before ? 0 : stalled + 1;
        }
        return tally.faults() == 0;
    }

private:
    static constexpr int most_stalls_per_cell = 4;
    static constexpr int steps_per_value = 8;

    [[nodiscard]] int value_at(Cell cell) const { return static_cast<int>(board_[cell]); }
    std::vector<Size>& completed_by(int value) { return completed_[value + recipe_.largest]; }

    void put(Cell cell, int value) {
        const int old = value_at(cell);
        positives_ += (value > 0 ? 1 : 0) - (old > 0 ? 1 : 0);
        negatives_ += (value < 0 ? 1 : 0) - (old < 0 ? 1 : 0);
        board_[cell] = value;
        for (int row = cell.row + 1; row < totals_.rows(); ++row) {
            for (int col = cell.col + 1; col < totals_.cols(); ++col) {
                totals_[{row, col}] += value - old;
            }
        }
    }

    /// Files each rectangle over the cell under the value there that would make its sum right.
    /// Gives how many rectangles that is.
    int index_rectangles(Cell cell) {
        std::ranges::for_each(completed_, [](auto& shapes) { shapes.clear(); });
        const auto [rows, cols] = recipe_.size;
        const int largest = recipe_.largest;
        for (const Cell first : CellsOf{{cell.row + 1, cell.col + 1}}) {
            for (int end_row = cell.row + 1; end_row <= rows; ++end_row) {
                const int base =
                    recipe_.total + value_at(cell) + totals_[{end_row, first.col}] - totals_[first];
                for (int end_col = cell.col + 1; end_col <= cols; ++end_col) {
                    const int value =
                        base - totals_[{end_row, end_col}] + totals_[{first.row, end_col}];
                    if (std::abs(value) <= largest) {
                        completed_by(value).push_back({end_row - first.row, end_col - first.col});
                    }
                }
            }
        }
        return (cell.row + 1) * (cell.col + 1) * (rows - cell.row) * (cols - cell.col);
    }

    /// One of those that leave the fewest faults, at random. The tally must leave the cell out.
    int best_value(Cell cell, ShapeTally& tally, bool ignores_faults) {
        const auto [lowest, highest] = values_allowed(cell);
        int fewest = std::numeric_limits<int>::max();
        for (int value = lowest; value <= highest; ++value) {
            tally.add(completed_by(value), 1);
            const int faults = ignores_faults ? 0 : tally.faults();
            tally.add(completed_by(value), -1);
            if (faults < fewest) {
                fewest = faults;
                candidates_.clear();
            }
            if (faults == fewest) {
                candidates_.push_back(value);
            }
        }
        return recipe_.has_negatives ? random_.pick(candidates_) : pick_small_enough();
    }

    [[nodiscard]] std::pair<int, int> values_allowed(Cell cell) const {
        if (!recipe_.has_negatives) {
            return {1, recipe_.largest};
        }
        const int most_of_a_sign = (3 * recipe_.size.area() + 4) / 5;
        return {value_at(cell) < 0 || negatives_ < most_of_a_sign ? -recipe_.largest : 0,
                value_at(cell) > 0 || positives_ < most_of_a_sign ? recipe_.largest : 0};
    }

    /// With nothing to cancel them, the cells of a large rectangle must be small. The least of n
    /// picks is about 1 / (n + 1) of the largest, so n is set to suit one of the shapes.
    int pick_small_enough() {
        const int cells = random_.pick(recipe_.shapes).area();
        const int picks = std::min(cells * (recipe_.largest + 1) / recipe_.total, cells) - 1;
        int value = random_.pick(candidates_);
        for (int picked = 1; picked < picks; ++picked) {
            value = std::min(value, random_.pick(candidates_));
        }
        return value;
    }

    const ZeroRecipe& recipe_;
    Random random_;
    ZeroBoard board_;
    Grid<int> totals_; ///< Of the cells above and to the left.
    int positives_ = 0;
    int negatives_ = 0;
    std::vector<std::vector<Size>> completed_;
    std::vector<int> candidates_;
};

} // namespace

std::optional<ZeroBoard> generate_zero_board(const ZeroRecipe& recipe, std::string_view seed) {
    BoardRepairer repairer(recipe, seed);
    const Budget half(recipe.steps / 2);
    const bool is_right =
        repairer.repair(Aim::shapes, half) ||
        repairer.repair(recipe.insists_on_shapes ? Aim::shapes : Aim::count, half);
    return is_right ? std::optional(repairer.board()) : std::nullopt;
}

} // namespace wonderland
