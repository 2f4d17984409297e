#include "engine/base/random.hpp"
#include "engine/rules/account.hpp"
#include "engine/rules/memory.hpp"
#include "engine/rules/searching.hpp"
#include "engine/ticket/ticket.hpp"
#include "support/boards.hpp"
#include "support/mentions.hpp"

#include <set>

using namespace wonderland;
using namespace wonderland::test;

namespace {

__extension__ using Wide = __int128;

bool slow_search(const Matrix& matrix, const Series& series, std::vector<Direction> directions) {
    return std::ranges::any_of(slow_readings(matrix, series), [&](Line line) {
        return std::ranges::count(directions, line.direction) > 0;
    });
}

Series digits_of(const std::string& text) {
    Series digits;
    for (const char digit : text) {
        digits.push_back(digit - '0');
    }
    return digits;
}

} // namespace

TEST_CASE("an account is valid when its payload's digits total the modulo") {
    CHECK(is_valid_account(Series{3, 7, 6, 4, 7, 9, 0, 6}));
    CHECK_FALSE(is_valid_account(Series{1, 9, 4, 5, 5, 7, 2}));
    CHECK(is_valid_account(Series{12, 34, 3, 6}));
    CHECK(is_valid_account(Series{7, 8, 1})); // 56 counts 11, and is not summed again.
    CHECK_FALSE(is_valid_account(Series{7, 8, 11}));
}

TEST_CASE("an account is judged exactly when its products pass 64 bits") {
    holds_always([] {
        Series numbers = any_series({0, 1, 9, 34, 999'999'999'999, highest - 1, highest}, 2, 8);
        const Wide multiplier = numbers.back();
        int total = 0;
        bool multiplied = true;
        for (auto element = numbers.rbegin() + 1; element != numbers.rend(); ++element) {
            for (Wide value = *element * (multiplied ? multiplier : 1); value > 0; value /= 10) {
                total += static_cast<int>(value % 10);
            }
            multiplied = !multiplied;
        }
        for (numbers.push_back(0); numbers.back() <= 10; ++numbers.back()) {
            RC_ASSERT(is_valid_account(numbers) == (total % 10 == numbers.back()));
        }
    });
}

TEST_CASE("the median is the middle number, or the mean of the middle two") {
    CHECK(memory_median(Series{5, 7, 9, 8, 2, 1, 6, 3}).text() == "5.5");
    CHECK(memory_median(Series{4}).text() == "4");
    CHECK(memory_median(Series{0, -1}).text() == "-0.5");
    CHECK(memory_median(Series{-4, -1}).text() == "-2.5");
    CHECK(memory_median(Series{lowest, highest}).text() == "-0.5");
    CHECK(memory_median(Series{highest, highest - 1}).text() == "9223372036854775806.5");
    CHECK(memory_median(Series{lowest, lowest + 1}).text() == "-9223372036854775807.5");
    holds_always([] {
        Series numbers = any_series({lowest, -31, -2, 0, 1, 8, 977, highest - 1, highest}, 1, 8);
        const Median median = memory_median(numbers);
        std::ranges::sort(numbers);
        const Wide sum = Wide{numbers[(numbers.size() - 1) / 2]} + numbers[numbers.size() / 2];
        return Wide{median.floor} * 2 + (median.and_a_half ? 1 : 0) == sum;
    });
}

TEST_CASE("the sequence has each value once, and the counts include absent values") {
    const Series trail{1, 1, 3, 2, 2, 4, 5, 2};
    CHECK(memory_sequence(trail) == Series{1, 3, 2, 4, 5});
    CHECK(memory_count(trail, Series{1, 5, 7, 2}) == Series{2, 1, 0, 3});
    holds_always([] {
        const Series symbols = any_symbols();
        const Series numbers = any_series(symbols, 0, 8);
        const Series asked = any_series(symbols, 0, 4);
        Series firsts;
        for (const Symbol number : numbers) {
            if (std::ranges::count(firsts, number) == 0) {
                firsts.push_back(number);
            }
        }
        Series counts;
        for (const Symbol value : asked) {
            counts.push_back(std::ranges::count(numbers, value));
        }
        return memory_sequence(numbers) == firsts && memory_count(numbers, asked) == counts;
    });
}

TEST_CASE("swapping around makes rows of the columns") {
    CHECK(swap_around(Matrix::from_rows({{1, 2, 3}, {4, 5, 6}})) ==
          Matrix::from_rows({{1, 4}, {2, 5}, {3, 6}}));
    holds_always([] {
        const Matrix matrix = any_matrix(any_symbols());
        std::vector<Series> columns(matrix.cols());
        for (const Cell cell : matrix.cells()) {
            columns[cell.col].push_back(matrix[cell]);
        }
        return swap_around(matrix) == Matrix::from_rows(columns);
    });
}

TEST_CASE("a list's match is its lowest index in either order") {
    const Series numbers{3, 4, 5, 8, 8, 8, 1, 0, 5};
    CHECK(search_list(numbers, {5, 8, 8}) == 2);
    CHECK(search_list(numbers, {8, 8, 5}) == 2);
    CHECK(search_list(numbers, {5, 3}) == -1);
    CHECK(search_list({12}, {1, 2}) == -1);
    holds_always([] {
        const Series symbols = any_symbols();
        const Series list = any_series(symbols, 0, 12);
        const Series series = any_series(symbols, 1, 4);
        const auto first =
            std::min(std::search(list.begin(), list.end(), series.begin(), series.end()),
                     std::search(list.begin(), list.end(), series.rbegin(), series.rend()));
        return search_list(list, series) == (first == list.end() ? -1 : first - list.begin());
    });
}

TEST_CASE("a series never wraps round an edge, and the short corner diagonals count") {
    const auto matrix = Matrix::from_rows({{1, 2, 3, 4}, {5, 6, 7, 8}, {9, 10, 11, 12}});
    CHECK(search_rows(matrix, {8, 7, 6}));
    CHECK_FALSE(search_rows(matrix, {4, 5}));
    CHECK(search_columns(matrix, {12, 8}));
    CHECK_FALSE(search_columns(matrix, {9, 2}));
    for (const Series& corner : {Series{2, 5}, {3, 8}, {10, 5}, {8, 11}, {4}}) {
        CHECK(search_diagonals(matrix, corner));
    }
    CHECK_FALSE(search_diagonals(matrix, {4, 9}));
    CHECK(validate_coordinates(matrix, 1, 1, {11, 6, 1}));
    CHECK_FALSE(validate_coordinates(matrix, 1, 2, {11, 6, 1}));
    CHECK_FALSE(validate_coordinates(matrix, Symbol{1} << 32U, 0, {1}));
    CHECK_FALSE(validate_coordinates(matrix, lowest, highest, {1}));
}

TEST_CASE("the searching rules agree with trying every cell and direction") {
    holds_always([] {
        using enum Direction;
        const Series symbols = any_symbols();
        const Matrix matrix = any_matrix(symbols);
        const Series series = any_series(symbols, 1, 5);
        RC_ASSERT(search_rows(matrix, series) == slow_search(matrix, series, {left, right}));
        RC_ASSERT(search_columns(matrix, series) == slow_search(matrix, series, {up, down}));
        RC_ASSERT(search_diagonals(matrix, series) ==
                  slow_search(matrix, series, {up_left, up_right, down_left, down_right}));
        const auto readings = slow_readings(matrix, series);
        for (int row = -1; row <= matrix.rows(); ++row) {
            for (int col = -1; col <= matrix.cols(); ++col) {
                const bool covered = std::ranges::any_of(
                    readings, [&](Line line) { return slow_covers(line, {row, col}); });
                RC_ASSERT(validate_coordinates(matrix, row, col, series) == covered);
            }
        }
    });
}

TEST_CASE("input outside a rule's domain is refused") {
    using Refused = std::invalid_argument;
    const auto one = Matrix::from_rows({{1}});
    CHECK_THROWS_AS(is_valid_account(Series{1, 2}), Refused);
    CHECK_THROWS_AS(is_valid_account(Series{1, -2, 3}), Refused);
    CHECK_THROWS_AS(memory_median(Series{}), Refused);
    CHECK_THROWS_AS(Matrix::from_rows({{1, 2}, {3}}), Refused);
    CHECK_THROWS_AS(Matrix::from_rows({Series{}}), Refused);
    CHECK_THROWS_AS(swap_around(Matrix{}), Refused);
    CHECK_THROWS_AS(search_list({}, {}), Refused);
    for (const auto search : {search_rows, search_columns, search_diagonals}) {
        CHECK_THROWS_AS(search(one, {}), Refused);
        CHECK_THROWS_AS(search(Matrix{}, {1}), Refused);
    }
    CHECK_THROWS_AS(validate_coordinates(one, 5, 5, {}), Refused);
    CHECK_THROWS_AS(validate_coordinates(Matrix{}, 0, 0, {1}), Refused);
}

TEST_CASE("a drawn ticket is valid, and every one-digit slip of it is a typo") {
    Random random("tickets");
    std::set<std::string> drawn;
    int slips_let_through = 0;
    for (int count = 0; count < 200; ++count) {
        const auto digits = Ticket::draw([&](int bound) { return random.below(bound); }).digits();
        REQUIRE(digits.size() == 16);
        REQUIRE(is_valid_account(digits_of(digits)));
        drawn.insert(digits);
        for (std::size_t place = 0; place < digits.size(); ++place) {
            std::string slip = digits;
            for (slip[place] = '0'; slip[place] <= '9'; ++slip[place]) {
                const auto parsed = Ticket::parse(slip);
                const bool is_typo = !parsed && parsed.error() == TicketFault::typo;
                slips_let_through += slip != digits && !is_typo ? 1 : 0;
            }
        }
    }
    CHECK(slips_let_through == 0);
    CHECK(drawn.size() == 200);
}

TEST_CASE("a ticket is read with any spaces and dashes") {
    for (const char* typed : {"0000000000001225", "0000 0000 0000 1225", "0000-0000-0000-1225",
                              " 0000\u00A00000\u20130000\t1225\r\n"}) {
        CHECK(Ticket::parse(typed).value().grouped() == "0000 0000 0000 1225");
    }
    CHECK(Ticket::parse("").error() == TicketFault::wrong_length);
    CHECK(Ticket::parse("00000000000001225").error() == TicketFault::wrong_length);
    CHECK(Ticket::parse("O000 0000 0000 1225").error() == TicketFault::stray_character);
    CHECK_THAT(describe(TicketFault::wrong_length, "12-34"), mentions("this one has 4"));
}
