#pragma once

#include "engine/grid/grid.hpp"

#include <bit>
#include <vector>

namespace wonderland {

/// Values count from 1, and 0 is a blank.
using FillBoard = Grid<int>;

/// What the cells of a map hold, but for the one in each region that holds its value.
inline constexpr int fill_covered = -1;

/// One value in one cell: an entry, or a pencil mark.
struct FillNote {
    Cell cell;
    int value = 0;

    friend constexpr bool operator==(FillNote, FillNote) = default;
};

/// A set of small numbers, such as the values that a cell may still take. It counts up.
struct FillSet {
    unsigned bits = 0;

    [[nodiscard]] static constexpr FillSet of(int number) { return {1U << number}; }
    /// From 1 to `last`.
    [[nodiscard]] static constexpr FillSet up_to(int last) { return {(2U << last) - 2}; }

    [[nodiscard]] constexpr bool has(int number) const { return ((bits >> number) & 1U) != 0; }
    [[nodiscard]] constexpr bool empty() const { return bits == 0; }
    [[nodiscard]] constexpr bool is_single() const { return !empty() && rest().empty(); }
    [[nodiscard]] constexpr int size() const { return std::popcount(bits); }
    /// The least. There must be one.
    [[nodiscard]] constexpr int first() const { return std::countr_zero(bits); }
    /// All but the least.
    [[nodiscard]] constexpr FillSet rest() const { return {bits & (bits - 1)}; }

    constexpr void add(int number) { bits |= of(number).bits; }
    constexpr void remove(int number) { bits &= ~of(number).bits; }
    constexpr void toggle(int number) { bits ^= of(number).bits; }

    friend constexpr FillSet operator|(FillSet a, FillSet b) { return {a.bits | b.bits}; }
    friend constexpr FillSet operator&(FillSet a, FillSet b) { return {a.bits & b.bits}; }
    friend constexpr FillSet operator-(FillSet a, FillSet b) { return {a.bits & ~b.bits}; }
    friend constexpr bool operator==(FillSet, FillSet) = default;

    // A set is its own iterator.
    [[nodiscard]] constexpr FillSet begin() const { return *this; }
    [[nodiscard]] static constexpr FillSet end() { return {}; }
    constexpr int operator*() const { return first(); }
    constexpr FillSet& operator++() { return *this = rest(); }
};

[[nodiscard]] std::vector<int> fill_members(FillSet set);

/// In reading order.
[[nodiscard]] std::vector<Cell> fill_blanks(const FillBoard& board);

/// Each of the values, in one cell.
void fill_add_notes(std::vector<FillNote>& notes, Cell cell, FillSet values);

} // namespace wonderland
