#pragma once

#include "engine/grid/grid.hpp"

#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

namespace wonderland {

/// A median of integers, held exactly: a `double` would round the large ones.
struct Median {
    std::int64_t floor = 0;
    bool and_a_half = false;

    /// In decimal: "5", "5.5", "-0.5".
    [[nodiscard]] std::string text() const;

    friend bool operator==(Median, Median) = default;
};

/// The middle of the sorted numbers, or the mean of the middle two.
/// Throws `std::invalid_argument` if there are none.
[[nodiscard]] Median memory_median(std::span<const std::int64_t> numbers);

/// Each value once, in order of first appearance.
[[nodiscard]] std::vector<std::int64_t> memory_sequence(std::span<const std::int64_t> numbers);

/// How often each asked value occurs, absent ones too.
[[nodiscard]] std::vector<std::int64_t> memory_count(std::span<const std::int64_t> numbers,
                                                     std::span<const std::int64_t> asked);

/// An integer, or text in UTF-8.
using TrailItem = std::variant<std::int64_t, std::string>;

/// In place: each run of integers becomes one integer, and each run of characters one string, so
/// `1, 2, "h", "i", 0, 7` becomes `12, "hi", 7`. A character is what a reader sees as one, such as
/// a letter with its accents.
///
/// Throws `std::invalid_argument`, and leaves the items as they were, if one is neither an integer
/// from 0 to 9 nor a single character, or if a run's value doesn't fit in 64 bits.
void fold_type_run(std::vector<TrailItem>& items);

/// How often the value occurs in that column, which is 0 if there is no such column.
/// Throws `std::invalid_argument` for an empty matrix.
template <class T>
[[nodiscard]] std::int64_t col_count(const Grid<T>& matrix, std::int64_t col, const T& value) {
    detail::require_cells(matrix.size());
    if (col < 0 || col >= matrix.cols()) {
        return 0;
    }
    std::int64_t count = 0;
    for (int row = 0; row < matrix.rows(); ++row) {
        count += matrix[Cell{row, static_cast<int>(col)}] == value ? 1 : 0;
    }
    return count;
}

/// The transpose, as a new matrix. Throws `std::invalid_argument` for an empty one.
template <class T>
[[nodiscard]] Grid<T> swap_around(const Grid<T>& matrix) {
    detail::require_cells(matrix.size());
    return make_grid(transposed(matrix.size()),
                     [&](Cell cell) -> T { return matrix[transposed(cell)]; });
}

} // namespace wonderland
