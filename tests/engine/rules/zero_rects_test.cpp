#include "engine/base/range.hpp"
#include "engine/rules/zero_rects.hpp"
#include "support/property.hpp"

#include <algorithm>
#include <limits>

namespace wonderland::test {
namespace {

using Matrix = Grid<std::int64_t>;

constexpr std::int64_t highest = std::numeric_limits<std::int64_t>::max();
constexpr std::int64_t lowest = std::numeric_limits<std::int64_t>::min();

/// Adds the upper and lower halves of the cells apart, so that neither overflows.
bool sums_to_zero(const Matrix& matrix, SubRect rect) {
    constexpr std::int64_t half = std::int64_t{1} << 32;
    std::int64_t upper = 0;
    std::int64_t lower = 0;
    for (const Cell cell : matrix.cells()) {
        upper += rect.contains(cell) ? matrix[cell] / half : 0;
        lower += rect.contains(cell) ? matrix[cell] % half : 0;
    }
    return lower % half == 0 && upper + lower / half == 0;
}

std::vector<SubRect> by_trying_each(const Matrix& matrix) {
    std::vector<SubRect> rects;
    for (const Cell first : matrix.cells()) {
        for (const Cell last : matrix.cells()) {
            if (first.row <= last.row && first.col <= last.col &&
                sums_to_zero(matrix, {first, last})) {
                rects.push_back({first, last});
            }
        }
    }
    return rects;
}

} // namespace

TEST_CASE("zero_rect_count counts single cells, strips and blocks", "[zero]") {
    CHECK(zero_rect_count(Matrix::from_rows({{1, 2, -3, 5, 1}, {3, -6, 4, 0, 1}})) == 3);
    CHECK(zero_rect_count(Matrix::from_rows({{-3, -1, 1, 3}})) == 2);
    CHECK(zero_rect_count(Matrix({1, 1}, 42)) == 0);
}

TEST_CASE("an empty matrix has no count of zero rectangles", "[zero]") {
    CHECK_THROWS_AS(zero_rect_count(Matrix{}), std::invalid_argument);
    CHECK_THROWS_AS(zero_rect_list(Matrix({3, 0}), 1), std::invalid_argument);
}

TEST_CASE("a sum that wraps to 0 in 64 bits is not 0", "[zero]") {
    CHECK(zero_rect_count(Matrix({2, 2}, lowest)) == 0);
    CHECK(zero_rect_count(Matrix::from_rows({{highest, highest, 2}})) == 0);
    CHECK(zero_rect_count(Matrix::from_rows({{highest, highest, lowest, lowest, 2}})) == 1);
}

TEST_CASE("the count and the list of zero rectangles agree with trying each one", "[zero]") {
    const auto values = GENERATE(std::vector<std::int64_t>{-3, -2, -1, 0, 1, 2, 3},
                                 std::vector<std::int64_t>{lowest, -highest, -1, 0, 1, 2, highest});
    holds_always([&] {
        const int rows = any_int(1, 6);
        Matrix matrix({rows, any_int(1, 6)});
        for (const Cell cell : matrix.cells()) {
            matrix[cell] = any_of(values);
        }
        const auto expected = by_trying_each(matrix);
        RC_ASSERT(zero_rect_count(matrix) == count_of(expected));
        RC_ASSERT(zero_rect_list(matrix, 1000) == expected);

        const int most = any_int(0, 5);
        const auto some = zero_rect_list(matrix, most);
        RC_ASSERT(count_of(some) == std::min(most, count_of(expected)));
        RC_ASSERT(std::ranges::includes(expected, some));
    });
}

TEST_CASE("totals in even steps, which pile up in a hash table, are counted exactly", "[zero]") {
    constexpr int climb = 40;
    for (std::int64_t stride = 1; stride <= 500; ++stride) {
        Matrix hill({1, 2 * climb});
        for (const Cell cell : hill.cells()) {
            hill[cell] = cell.col < climb ? stride : -stride;
        }
        REQUIRE(zero_rect_count(hill) == climb);
    }
}

TEST_CASE("a long matrix of zeros counts past 32 bits, either way up", "[zero]") {
    constexpr std::int64_t length = 200'000;
    const Size size = GENERATE(Size{2, length}, Size{length, 2});
    CHECK(zero_rect_count(Matrix(size)) == 3 * length * (length + 1) / 2);
}

} // namespace wonderland::test
