#include "engine/rules/searching.hpp"
#include "support/boards.hpp"

#include <stdexcept>
#include <string_view>
#include <vector>

namespace wonderland::test {
namespace {

Series letters(std::u32string_view word) {
    return {word.begin(), word.end()};
}

Matrix board_of(const std::vector<std::u32string_view>& rows) {
    std::vector<Series> series(rows.size());
    std::ranges::transform(rows, series.begin(), letters);
    return Matrix::from_rows(series);
}

TEST_CASE("word_search gives a word's start and direction", "[word_search]") {
    const Matrix board = board_of({U"dog", U"tac", U"oat", U"urk"});
    CHECK(word_search(board, letters(U"cat")) == Line{{1, 2}, Direction::left, 3});
    CHECK(word_search(board, letters(U"tad")) == Line{{2, 2}, Direction::up_left, 3});
    CHECK_FALSE(word_search(board, letters(U"cow")));
}

TEST_CASE("word_search prefers the earlier cell, and then the earlier direction", "[word_search]") {
    CHECK(word_search(board_of({U"bxa", U"abb"}), letters(U"ab")) ==
          Line{{0, 2}, Direction::down_left, 2});
    CHECK(word_search(board_of({U"xxb", U"bab"}), letters(U"ab")) ==
          Line{{1, 1}, Direction::up_right, 2});
}

TEST_CASE("word_search reads a palindrome from its earlier end, and one letter up-left",
          "[word_search]") {
    const Matrix board = board_of({U"xxp", U"xox", U"pxx"});
    CHECK(word_search(board, letters(U"pop")) == Line{{0, 2}, Direction::down_left, 3});
    CHECK(word_search(board, letters(U"p")) == Line{{0, 2}, Direction::up_left, 1});
}

TEST_CASE("word_search tells letters apart by case and by accent", "[word_search]") {
    const Matrix board = board_of({U"café"});
    CHECK(word_search(board, letters(U"café")));
    CHECK_FALSE(word_search(board, letters(U"cafe")));
    CHECK_FALSE(word_search(board, letters(U"Café")));
}

TEST_CASE("word_search refuses an empty word or board", "[word_search]") {
    CHECK_THROWS_AS(word_search(board_of({U"a"}), {}), std::invalid_argument);
    CHECK_THROWS_AS(word_search(Matrix{}, letters(U"a")), std::invalid_argument);
}

TEST_CASE("word_search agrees with trying every cell and direction in turn", "[word_search]") {
    holds_always([] {
        const Series symbols = any_symbols();
        const Matrix board = any_matrix(symbols);
        for (int length = 1; length <= 5; ++length) {
            const Series word = any_series(symbols, length, length);
            const auto readings = slow_readings(board, word);
            RC_ASSERT(word_search(board, word) ==
                      (readings.empty() ? std::nullopt : std::optional(readings.front())));
        }
    });
}

} // namespace
} // namespace wonderland::test
