#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace wonderland {

/// A place in a grid, counted from 0 at the top left. Cells compare in reading order.
struct Cell {
    int row = 0;
    int col = 0;

    friend constexpr auto operator<=>(Cell, Cell) = default;
};

struct Size {
    int rows = 0;
    int cols = 0;

    [[nodiscard]] constexpr int area() const { return rows * cols; }
    [[nodiscard]] constexpr bool contains(Cell cell) const {
        return cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < cols;
    }
    /// The cell at `index` in reading order.
    [[nodiscard]] constexpr Cell cell_at(int index) const { return {index / cols, index % cols}; }

    friend constexpr bool operator==(Size, Size) = default;
};

/// Every cell of a grid in reading order: `for (const Cell cell : CellsOf{size})`.
struct CellsOf {
    Size size;

    struct Iterator {
        Cell cell;
        int cols = 0;

        constexpr Cell operator*() const { return cell; }
        constexpr Iterator& operator++() {
            cell = cell.col + 1 < cols ? Cell{cell.row, cell.col + 1} : Cell{cell.row + 1, 0};
            return *this;
        }
        friend constexpr bool operator==(Iterator, Iterator) = default;
    };

    [[nodiscard]] constexpr Iterator begin() const { return {{0, 0}, size.cols}; }
    [[nodiscard]] constexpr Iterator end() const {
        return {{size.cols > 0 ? size.rows : 0, 0}, size.cols};
    }
};

template <class T>
class Grid;

/// A grid of what `value_at` gives for each cell. It asks in reading order.
template <class ValueAt>
[[nodiscard]] auto make_grid(Size size, ValueAt value_at) {
    Grid<decltype(value_at(Cell{}))> grid(size);
    for (const Cell cell : grid.cells()) {
        grid[cell] = value_at(cell);
    }
    return grid;
}

/// A rectangle of values, stored row by row.
template <class T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, const T& fill = T{}) : size_(size), values_(size.area(), fill) {}

    /// Throws `std::invalid_argument` if the rows are ragged or hold nothing.
    static Grid from_rows(const std::vector<std::vector<T>>& rows) {
        if (rows.empty() || rows.front().empty()) {
            throw std::invalid_argument("the matrix is empty");
        }
        Grid grid;
        for (const auto& row : rows) {
            if (row.size() != rows.front().size()) {
                throw std::invalid_argument("the matrix is ragged: row " +
                                            std::to_string(grid.rows()) +
                                            " is not as long as row 0");
            }
            grid.values_.insert(grid.values_.end(), row.begin(), row.end());
            grid.size_ = {grid.rows() + 1, static_cast<int>(row.size())};
        }
        return grid;
    }

    [[nodiscard]] std::vector<std::vector<T>> to_rows() const {
        std::vector<std::vector<T>> all(rows());
        for (const Cell cell : cells()) {
            all[cell.row].push_back((*this)[cell]);
        }
        return all;
    }

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] int rows() const { return size_.rows; }
    [[nodiscard]] int cols() const { return size_.cols; }
    [[nodiscard]] bool contains(Cell cell) const { return size_.contains(cell); }
    [[nodiscard]] CellsOf cells() const { return {size_}; }

    /// The cell must be inside the grid.
    decltype(auto) operator[](Cell cell) { return values_[index_of(cell)]; }
    decltype(auto) operator[](Cell cell) const { return values_[index_of(cell)]; }

    /// The values in reading order.
    [[nodiscard]] auto begin() const { return values_.begin(); }
    [[nodiscard]] auto end() const { return values_.end(); }

    /// A grid of what `convert` gives for each value.
    template <class Convert>
    [[nodiscard]] auto map(Convert convert) const {
        return make_grid(size_, [&](Cell cell) { return convert((*this)[cell]); });
    }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    [[nodiscard]] std::size_t index_of(Cell cell) const {
        return static_cast<std::size_t>(cell.row) * size_.cols + cell.col;
    }

    Size size_;
    std::vector<T> values_;
};

[[nodiscard]] constexpr Cell transposed(Cell cell) {
    return {cell.col, cell.row};
}

[[nodiscard]] constexpr Size transposed(Size size) {
    return {size.cols, size.rows};
}

namespace detail {

/// Throws `std::invalid_argument` for a grid with no cells.
inline void require_cells(Size size) {
    if (size.area() == 0) {
        throw std::invalid_argument("the matrix is empty");
    }
}

} // namespace detail

} // namespace wonderland
