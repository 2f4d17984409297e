#include "engine/games/zero_hunt/puzzle.hpp"
#include "engine/games/zero_hunt/sums.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace wonderland {
namespace {

// The model's player takes one size at a time and tries it in every place. A place whose sum is
// far from 0 costs a glance, and any other is added up. With k rectangles of a size, the last turns
// up after k / (k + 1) of the places. When sizes aren't shown, every size up to the largest is
// tried. The costs, in milliseconds, are chosen to be plausible and were not measured.
constexpr std::int64_t glance = 250;
constexpr std::int64_t add_per_cell = 400;
constexpr std::int64_t read_running_sum = 1000;
constexpr std::int64_t drag = 1500;

/// The milliseconds at which medium, hard and wacky begin.
constexpr std::array<double, 3> ceilings{30'000, 65'000, 200'000};

std::int64_t cost_of_trying_everywhere(const ZeroPuzzle& puzzle, Size shape) {
    const ZeroBoard& board = puzzle.board();
    const std::int64_t largest = zero_largest_of(board);
    // Half as much again for each further digit.
    std::int64_t adding = shape.area() * add_per_cell * (1 + count_of(std::to_string(largest))) / 2;
    if (puzzle.aids().running_sum) {
        adding = std::min(adding, read_running_sum);
    }
    std::int64_t cost = 0;
    for (const Cell first :
         CellsOf{{board.rows() - shape.rows + 1, board.cols() - shape.cols + 1}}) {
        const SubRect place{first, {first.row + shape.rows - 1, first.col + shape.cols - 1}};
        cost += std::abs(zero_sum_of(board, place)) > largest ? glance : adding;
    }
    return cost;
}

} // namespace

Rating ZeroPuzzle::rating() const {
    if (!is_playable()) {
        return {};
    }
    std::int64_t effort = drag * count_;
    for (const Cell last : board_.cells()) {
        const Size shape{last.row + 1, last.col + 1};
        const auto wanted = std::ranges::count(rects_, shape, &SubRect::size);
        if (!aids_.sizes && shape.area() <= rects_.back().size().area()) {
            effort += cost_of_trying_everywhere(*this, shape) * count_ / (count_ + 1);
        } else if (wanted > 0) {
            effort += cost_of_trying_everywhere(*this, shape) * wanted / (wanted + 1);
        }
    }
    return {Millis{effort}, grade(static_cast<double>(effort), ceilings)};
}

} // namespace wonderland
