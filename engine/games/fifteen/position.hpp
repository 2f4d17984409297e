#pragma once

#include "engine/grid/line.hpp"

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace wonderland {

enum class FifteenSide { one, two };

[[nodiscard]] constexpr FifteenSide opposite(FifteenSide side) {
    return side == FifteenSide::one ? FifteenSide::two : FifteenSide::one;
}

[[nodiscard]] constexpr std::string_view name_of(FifteenSide side) {
    return side == FifteenSide::one ? "Player One" : "Player Two";
}

/// Player One has the odd numbers, and Player Two the even.
[[nodiscard]] constexpr FifteenSide fifteen_owner_of(int number) {
    return number % 2 == 1 ? FifteenSide::one : FifteenSide::two;
}

/// An empty cell in which some number would bring a line to 15.
struct FifteenChance {
    Cell cell;
    Line line;
};

/// The grid, and all the rules but the countdown. It is a small value, so searches copy it.
class FifteenPosition {
public:
    static constexpr Size size{3, 3};
    static constexpr int goal = 15;
    static constexpr std::array<Line, 8> lines{{
        {{0, 0}, Direction::right, 3},
        {{1, 0}, Direction::right, 3},
        {{2, 0}, Direction::right, 3},
        {{0, 0}, Direction::down, 3},
        {{0, 1}, Direction::down, 3},
        {{0, 2}, Direction::down, 3},
        {{0, 0}, Direction::down_right, 3},
        {{0, 2}, Direction::down_left, 3},
    }};

    /// 0 for an empty cell.
    [[nodiscard]] int operator[](Cell cell) const { return numbers_[cell.row][cell.col]; }
    [[nodiscard]] bool is_empty(Cell cell) const { return (*this)[cell] == 0; }
    [[nodiscard]] std::vector<Cell> empty_cells() const;
    [[nodiscard]] int sum(Line line) const;
    /// Empty cells count, as 0.
    [[nodiscard]] bool wins(Line line) const { return sum(line) == goal; }

    /// How many numbers are on the grid, which is also the last of them.
    [[nodiscard]] int placed() const { return placed_; }
    [[nodiscard]] int next_number() const { return placed_ + 1; }
    [[nodiscard]] FifteenSide mover() const { return fifteen_owner_of(next_number()); }

    /// The position with the next number in an empty cell. The game must not be over.
    [[nodiscard]] FifteenPosition after(Cell cell) const;

    /// Whoever made a line, no matter whose the other numbers in it are.
    [[nodiscard]] std::optional<FifteenSide> winner() const {
        return is_won_ ? std::optional(fifteen_owner_of(placed_)) : std::nullopt;
    }
    [[nodiscard]] bool is_over() const { return is_won_ || placed_ == size.area(); }

    /// Where `number` would win if it were placed now. Nothing for a number past 9.
    [[nodiscard]] std::optional<FifteenChance> chance_for(int number) const;
    /// Every line in which it would.
    [[nodiscard]] std::vector<Line> lines_open_to(int number) const;

private:
    std::array<std::array<int, size.cols>, size.rows> numbers_{};
    int placed_ = 0;
    bool is_won_ = false;
};

} // namespace wonderland
