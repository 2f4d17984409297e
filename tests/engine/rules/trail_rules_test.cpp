#include "engine/base/text.hpp"
#include "engine/rules/memory.hpp"
#include "support/property.hpp"

#include <algorithm>
#include <limits>

namespace wonderland::test {
namespace {

using Items = std::vector<TrailItem>;

Items folded(Items items) {
    fold_type_run(items);
    return items;
}

Items digits_of(std::string_view number) {
    Items items;
    for (const char digit : number) {
        items.emplace_back(digit - '0');
    }
    return items;
}

/// Writes each run out and reads it back. Nothing if one doesn't fit.
std::optional<Items> slow_fold(const Items& items) {
    Items runs;
    for (std::size_t at = 0; at < items.size();) {
        const std::size_t type = items[at].index();
        std::string run;
        for (; at < items.size() && items[at].index() == type; ++at) {
            run += type == 0 ? std::to_string(std::get<0>(items[at])) : std::get<1>(items[at]);
        }
        if (type == 0 && !parse_integer(run)) {
            return std::nullopt;
        }
        runs.push_back(type == 0 ? TrailItem(*parse_integer(run)) : TrailItem(run));
    }
    return runs;
}

TEST_CASE("each run of digits folds into a number, and of characters into a string", "[trail]") {
    CHECK(folded({1, 2, "h", "i", 0, 7}) == Items{12, "hi", 7});
    CHECK(folded({"4", 2}) == Items{"4", 2});
    CHECK(folded({0, 0}) == Items{0});
    CHECK(folded({"é", "語", "🎪", " ", "e\u0301"}) == Items{"é語🎪 e\u0301"});
    CHECK(folded({}).empty());
}

TEST_CASE("a run folds if its value fits in 64 bits, whatever zeros lead it", "[trail]") {
    CHECK(folded(digits_of("000009223372036854775807")) ==
          Items{std::numeric_limits<std::int64_t>::max()});
    CHECK_THROWS_AS(folded(digits_of("9223372036854775808")), std::invalid_argument);
}

TEST_CASE("a fold that is refused leaves its items unchanged", "[trail]") {
    for (const TrailItem& stray : Items{10, -1, "", "hi", "\xff"}) {
        const Items before{1, 2, "h", "i", stray};
        Items items = before;
        CHECK_THROWS_AS(fold_type_run(items), std::invalid_argument);
        CHECK(items == before);
    }
}

TEST_CASE("folding agrees with writing each run out", "[trail]") {
    holds_always([] {
        Items items(any_int(0, 45));
        const int rarity = any_of<int>({1, 3, 30});
        std::ranges::generate(items, [&] {
            return any_int(0, rarity) == 0 ? any_of<TrailItem>({"a", "7", "ж", "🎪"})
                                           : TrailItem(std::max(any_int(-3, 9), 0));
        });
        if (const auto expected = slow_fold(items)) {
            RC_ASSERT(static_cast<bool>(folded(items) == *expected));
        } else {
            RC_ASSERT_THROWS_AS(folded(items), std::invalid_argument);
        }
    });
}

TEST_CASE("a column's count is of numbers or strings, and is 0 off the matrix", "[trail]") {
    const auto numbers = Grid<int>::from_rows({{1, 2, 3}, {4, 5, 6}, {5, 5, 5}});
    CHECK(col_count(numbers, 1, 5) == 2);
    CHECK(col_count(numbers, -1, 5) == 0);
    CHECK(col_count(numbers, (std::int64_t{1} << 32) + 1, 5) == 0);
    CHECK(col_count(Grid<std::string>({2, 1}, "a"), 0, std::string("a")) == 2);
    CHECK_THROWS_AS(col_count(Grid<int>{}, 0, 0), std::invalid_argument);
}

TEST_CASE("a column's count agrees with looking at every cell", "[trail]") {
    holds_always([] {
        const int rows = any_int(1, 6);
        Grid<int> matrix({rows, any_int(1, 6)});
        const int col = any_int(-2, 7);
        const int value = any_int(0, 3);
        int expected = 0;
        for (const Cell cell : matrix.cells()) {
            matrix[cell] = any_int(0, 2);
            expected += cell.col == col && matrix[cell] == value ? 1 : 0;
        }
        return col_count(matrix, col, value) == expected;
    });
}

} // namespace
} // namespace wonderland::test
