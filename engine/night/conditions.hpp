#pragma once

#include "engine/night/rule.hpp"

#include <algorithm>
#include <numeric>

/// What the tables of rules ask about a happening.

namespace wonderland {

/// A clause's `count`, from a function of the happening alone that gives a number or a truth.
template <auto Test>
int when(const Happening& now, const NightPay& /*so_far*/) {
    return static_cast<int>(Test(now));
}

inline int every_time(const Happening& /*now*/, const NightPay& /*so_far*/) {
    return 1;
}

inline int length_of(const Find& find) {
    return std::max(count_of(find.cells), count_of(find.symbols));
}

/// From its first cell to its last. Zero if it has none.
inline Cell reach_of(const Find& find) {
    return find.cells.empty() ? Cell{}
                              : Cell{find.cells.back().row - find.cells.front().row,
                                     find.cells.back().col - find.cells.front().col};
}

/// The nearest of the eight ways, by the signs of its reach.
inline Cell way_of(const Find& find) {
    const auto [down, right] = reach_of(find);
    return {std::clamp(down, -1, 1), std::clamp(right, -1, 1)};
}

inline bool is_slanted(const Happening& now) {
    const auto [down, right] = reach_of(*now.find);
    return down != 0 && std::abs(down) == std::abs(right);
}

inline bool is_backward(const Happening& now) {
    const auto [down, right] = reach_of(*now.find);
    return right < 0 || (right == 0 && down < 0);
}

inline bool has_corner(const Happening& now) {
    const Size board = now.find->board;
    return std::ranges::any_of(now.find->cells, [&](Cell cell) {
        return (cell.row == 0 || cell.row == board.rows - 1) &&
               (cell.col == 0 || cell.col == board.cols - 1);
    });
}

inline bool reads_both_ways(const Happening& now) {
    const Series& symbols = now.find->symbols;
    return symbols.size() >= 3 && std::equal(symbols.begin(), symbols.end(), symbols.rbegin());
}

inline bool has_like_ends(const Happening& now) {
    const Series& symbols = now.find->symbols;
    return symbols.size() >= 2 && symbols.front() == symbols.back();
}

inline bool has_seven(const Happening& now) {
    return now.find->are_numbers && std::ranges::any_of(now.find->symbols, [](Symbol number) {
               return std::abs(number) % 10 == 7;
           });
}

inline bool has_even_sum(const Happening& now) {
    const Series& symbols = now.find->symbols;
    return now.find->are_numbers && !symbols.empty() &&
           std::reduce(symbols.begin(), symbols.end()) % 2 == 0;
}

/// By how much it is longer than the booth's last find.
inline int growth_of(const Happening& now) {
    return now.last_find != nullptr ? length_of(*now.find) - length_of(*now.last_find) : 0;
}

inline bool keeps_its_way(const Happening& now) {
    return now.last_find != nullptr && way_of(*now.find) == way_of(*now.last_find);
}

inline bool starts_lower(const Happening& now) {
    return now.last_find != nullptr && !now.find->cells.empty() &&
           now.find->cells.front().row > now.last_find->cells.front().row;
}

template <Skill Wanted>
bool calls_for(const Happening& now) {
    return now.skill == Wanted;
}

} // namespace wonderland
