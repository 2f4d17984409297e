#include "engine/rules/filling.hpp"
#include "support/property.hpp"

#include <cstdlib>
#include <set>
#include <string>

namespace wonderland::test {
namespace {

Grid<char> letters(const std::vector<std::string>& lines) {
    std::vector<std::vector<char>> rows;
    rows.reserve(lines.size());
    for (const std::string& line : lines) {
        rows.emplace_back(line.begin(), line.end());
    }
    return Grid<char>::from_rows(rows);
}

/// Whether some two cells are alike, of those that `are_rivals` picks by how far apart they are.
template <class T, class AreRivals>
bool has_twins(const Grid<T>& board, AreRivals are_rivals) {
    for (const Cell a : board.cells()) {
        for (const Cell b : board.cells()) {
            if (a != b && board[a] == board[b] &&
                are_rivals(std::abs(a.row - b.row), std::abs(a.col - b.col))) {
                return true;
            }
        }
    }
    return false;
}

TEST_CASE("a coloring is valid when only cells that meet at a corner match", "[fill]") {
    CHECK(is_valid_four_neighbor_coloring(letters({"RG", "GR"})));
    CHECK(is_valid_four_neighbor_coloring(letters({"Y"})));
    CHECK_FALSE(is_valid_four_neighbor_coloring(letters({"RG", "BB"})));
    CHECK_FALSE(is_valid_four_neighbor_coloring(letters({"RG", "BG"})));
}

TEST_CASE("an empty board or a strange cell is no coloring", "[fill]") {
    CHECK_FALSE(is_valid_four_neighbor_coloring({}));
    CHECK_FALSE(is_valid_four_neighbor_coloring(Grid<char>({3, 0})));
    for (const char strange : {'r', ' ', 'X', '\0'}) {
        CHECK_FALSE(is_valid_four_neighbor_coloring(Grid<char>({1, 1}, strange)));
    }
}

TEST_CASE("the coloring rule agrees with comparing every pair of cells", "[fill]") {
    holds_always([] {
        Grid<char> board({any_int(1, 3), any_int(1, 3)});
        for (const Cell cell : board.cells()) {
            board[cell] = any_of<char>({'R', 'G', 'B', 'Y'});
        }
        RC_ASSERT(is_valid_four_neighbor_coloring(board) ==
                  !has_twins(board, [](int down, int across) { return down + across == 1; }));
    });
}

TEST_CASE("a Latin square has the same symbols once in every line", "[fill]") {
    CHECK(is_latin_square(letters({"abc", "bca", "cab"})));
    CHECK(is_latin_square(Grid<std::string>::from_rows({{"up", "down"}, {"down", "up"}})));
    CHECK(is_latin_square(letters({"x"})));
    CHECK_FALSE(is_latin_square(letters({"ab", "ab"})));
    CHECK_FALSE(is_latin_square(letters({"ab", "ca"})));
    CHECK_FALSE(is_latin_square(letters({"aab", "aba", "baa"})));
    CHECK_FALSE(is_latin_square(letters({"abc", "bca"})));
    CHECK_THROWS_AS(is_latin_square(Grid<int>()), std::invalid_argument);
}

TEST_CASE("the Latin rule agrees with counting symbols and comparing every pair", "[fill]") {
    holds_always([] {
        const int side = any_int(1, 5);
        const int stride = any_int(1, side);
        Grid<int> board({side, side});
        for (const Cell cell : board.cells()) {
            board[cell] = (cell.row * stride + cell.col) % side;
        }
        if (any_int(0, 1) == 1) {
            board[board.size().cell_at(any_int(0, side * side - 1))] = any_int(0, side);
        }
        const bool expected =
            std::ssize(std::set(board.begin(), board.end())) == side &&
            !has_twins(board, [](int down, int across) { return down == 0 || across == 0; });
        RC_ASSERT(is_latin_square(board) == expected);
    });
}

} // namespace
} // namespace wonderland::test
