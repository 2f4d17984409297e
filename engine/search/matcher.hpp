#pragma once

#include "engine/grid/line.hpp"
#include "engine/search/automaton.hpp"
#include "engine/search/board.hpp"

#include <optional>
#include <span>
#include <vector>

namespace wonderland {

struct Match {
    int target = 0; ///< Its index among the matcher's targets.
    Line line;      ///< Reads as the target does, from its first symbol to its last.

    friend constexpr auto operator<=>(const Match&, const Match&) = default;
};

/// Finds any number of targets at once, forward and reversed. Every rule, move, hint, check and
/// generator that asks "is this a match?" asks here.
///
/// Each scan takes a `Matrix` or a `Board` and calls `visit(const Match&)` once per place, so a
/// palindrome is not reported from both ends. Its time is linear in the cells and the matches.
class Matcher {
public:
    /// Throws `std::invalid_argument` if a target is empty.
    explicit Matcher(std::span<const Series> targets);
    explicit Matcher(const Series& target) : Matcher(std::span(&target, 1)) {}

    /// The length of the longest target, which the cost of `scan_through` goes with.
    [[nodiscard]] int longest() const { return longest_; }

    /// The matches that lie within `line`, which must be inside the grid.
    template <class T, class Visit>
    void scan_line(const Grid<T>& grid, Line line, Visit visit) const {
        auto state = detail::Automaton::start;
        for (int index = 0; index < line.length; ++index) {
            state = automaton_.next(state, grid[line.at(index)]);
            automaton_.for_each_ending(state, [&](int pattern) {
                const auto [target, length, reversed] = readings_[pattern];
                const Line place{line.at(index + 1 - length), line.direction, length};
                visit(Match{target, reversed ? place.reversed() : place});
            });
        }
    }

    /// The matches that run in `direction` or against it.
    template <class T, class Visit>
    void scan_along(const Grid<T>& grid, Direction direction, Visit visit) const {
        for (const Line line : lines_across(grid.size(), direction)) {
            scan_line(grid, line, visit);
        }
    }

    /// Every match. A palindrome starts at its earlier end, and a single cell runs to the right.
    template <class T, class Visit>
    void scan(const Grid<T>& grid, Visit visit) const {
        for (const Direction direction : forward_directions) {
            scan_along(grid, direction, [&](const Match& match) {
                if (is_new_place(match)) {
                    visit(match);
                }
            });
        }
    }

    /// The matches that cover a cell of the grid. The grid's size adds nothing to the cost.
    template <class T, class Visit>
    void scan_through(const Grid<T>& grid, Cell cell, Visit visit) const {
        for (const Direction direction : forward_directions) {
            scan_line(grid, reach_of(grid.size(), cell, direction), [&](const Match& match) {
                if (is_new_place(match) && match.line.covers(cell)) {
                    visit(match);
                }
            });
        }
    }

private:
    /// What one of the automaton's patterns stands for.
    struct Reading {
        int target = 0;
        int length = 0;
        bool reversed = false;
    };
    struct Patterns;

    explicit Matcher(Patterns patterns);

    static std::vector<Line> lines_across(Size size, Direction direction);
    [[nodiscard]] Line reach_of(Size size, Cell cell, Direction direction) const;

    /// A single cell lies along all four directions, and is still one place.
    static bool is_new_place(const Match& match) {
        return match.line.length > 1 || match.line.direction == Direction::right;
    }

    detail::Automaton automaton_;
    std::vector<Reading> readings_;
    int longest_ = 1;
};

/// Every place of every target, by target and then in reading order.
[[nodiscard]] std::vector<std::vector<Line>> find_all(const Board& board,
                                                      std::span<const Series> targets);

/// A place of `series` that covers `cell`. There is none for a cell outside the grid.
template <class T>
[[nodiscard]] std::optional<Line> match_covering(const Grid<T>& grid, Cell cell,
                                                 const Series& series) {
    const Matcher matcher(series);
    std::optional<Line> place;
    if (grid.contains(cell)) {
        matcher.scan_through(grid, cell,
                             [&](const Match& match) { place = place.value_or(match.line); });
    }
    return place;
}

} // namespace wonderland
