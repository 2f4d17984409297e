#include "engine/rules/knight.hpp"
#include "support/property.hpp"

#include <algorithm>
#include <limits>

namespace wonderland::test {
namespace {

using Rows = std::vector<std::vector<std::int64_t>>;
using Numbers = Grid<std::int64_t>;

const Rows oblong{{8, 11, 6, 3}, {1, 4, 9, 12}, {10, 7, 2, 5}};
const Rows square{{1, 14, 9, 20, 3},
                  {24, 19, 2, 15, 10},
                  {13, 8, 25, 4, 21},
                  {18, 23, 6, 11, 16},
                  {7, 12, 17, 22, 5}};

bool is_plainly_a_tour(const Numbers& board) {
    for (int number = 1; number <= board.size().area(); ++number) {
        if (std::count(board.begin(), board.end(), number) != 1) {
            return false;
        }
    }
    for (const Cell from : board.cells()) {
        for (const Cell to : board.cells()) {
            if (board[to] == board[from] + 1 &&
                std::abs((to.row - from.row) * (to.col - from.col)) != 2) {
                return false;
            }
        }
    }
    return true;
}

} // namespace

TEST_CASE("a knight's tour may be square, oblong or a single square", "[knight]") {
    CHECK(is_knights_tour(Numbers::from_rows(oblong)));
    CHECK(is_knights_tour(Numbers::from_rows(square)));
    CHECK(is_knights_tour(Numbers::from_rows({{1}})));
    CHECK_FALSE(is_knights_tour(Numbers::from_rows({{2}})));
    CHECK_FALSE(is_knights_tour(Numbers::from_rows({{1, 2}, {3, 4}})));
    CHECK_THROWS_AS(is_knights_tour(Numbers{}), std::invalid_argument);
    CHECK_THROWS_AS(is_knights_tour(Numbers({3, 0})), std::invalid_argument);
}

TEST_CASE("a knight's move is judged without wrapping", "[knight]") {
    constexpr int most = std::numeric_limits<int>::max();
    CHECK(is_knights_move({most, 0}, {most - 2, 1}));
    CHECK_FALSE(is_knights_move({most, 0}, {-most - 1, 2}));
}

TEST_CASE("is_knights_tour agrees with the plain definition on tours with slips", "[knight]") {
    holds_always([] {
        using Limits = std::numeric_limits<std::int64_t>;
        Numbers board = Numbers::from_rows(any_of<Rows>({oblong, square}));
        const auto any_cell = [&] {
            return board.size().cell_at(any_int(0, board.size().area() - 1));
        };
        for (int slips = any_int(0, 2); slips > 0; --slips) {
            const Cell cell = any_cell();
            if (any_int(0, 1) == 0) {
                std::swap(board[cell], board[any_cell()]);
            } else {
                board[cell] = any_of<std::int64_t>(
                    {0, -1, 1, 13, 26, Limits::min(), Limits::max(), (std::int64_t{1} << 32) + 1});
            }
        }
        RC_ASSERT(is_knights_tour(board) == is_plainly_a_tour(board));
    });
}

} // namespace wonderland::test
