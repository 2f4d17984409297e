#include "engine/games/zero_hunt/solver.hpp"

#include "engine/base/range.hpp"

#include <utility>

// Take a band of whole rows, and add up its cells from the left. A rectangle as tall as the band
// makes the total when the sum at its right side is that much more than the sum at its left.

namespace wonderland {
namespace {

__extension__ using WideSum = __int128;

/// `sums` has that of the band's cells before each column, and then that of them all.
void search_band(const std::vector<WideSum>& sums, int top, int bottom, int total, int most,
                 SummingRects& found) {
    std::vector<std::pair<WideSum, int>> sides;
    sides.reserve(sums.size());
    for (const WideSum sum : sums) {
        sides.emplace_back(sum, count_of(sides));
    }
    std::ranges::sort(sides);
    // The left sides that suit a right side are a stretch of these, which only ever moves on.
    auto first = sides.begin();
    auto last = sides.begin();
    for (const auto& [sum, right] : sides) {
        while (first != sides.end() && first->first < sum - total) {
            ++first;
        }
        while (last != sides.end() && *last < std::pair(sum - total, right)) {
            ++last;
        }
        found.count += last - first;
        for (auto left = first; left != last && count_of(found.listed) < most; ++left) {
            found.listed.push_back({{top, left->second}, {bottom, right - 1}});
        }
    }
}

} // namespace

SummingRects rects_summing_to(const Grid<std::int64_t>& board, int total, int most) {
    if (total == 0) { // Equal sums can be hashed, which is quicker.
        return {zero_rect_count(board), zero_rect_list(board, most)};
    }
    SummingRects found;
    for (int top = 0; top < board.rows(); ++top) {
        std::vector<WideSum> sums(board.cols() + 1);
        for (int bottom = top; bottom < board.rows(); ++bottom) {
            WideSum along_row = 0;
            for (int col = 0; col < board.cols(); ++col) {
                along_row += board[{bottom, col}];
                sums[col + 1] += along_row;
            }
            search_band(sums, top, bottom, total, most, found);
        }
    }
    std::ranges::sort(found.listed);
    return found;
}

} // namespace wonderland
