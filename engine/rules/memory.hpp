#pragma once

#include "engine/grid/grid.hpp"

#include <cstdint>
#include <span>
#include <string>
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

/// The transpose, as a new matrix. Throws `std::invalid_argument` for an empty one.
template <class T>
[[nodiscard]] Grid<T> swap_around(const Grid<T>& matrix) {
    if (matrix.size().area() == 0) {
        throw std::invalid_argument("the matrix is empty");
    }
    Grid<T> swapped(transposed(matrix.size()));
    for (const Cell cell : matrix.cells()) {
        swapped[transposed(cell)] = matrix[cell];
    }
    return swapped;
}

} // namespace wonderland
