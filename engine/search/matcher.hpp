#pragma once

#include "engine/grid/line.hpp"
#include "engine/search/automaton.hpp"
#include "engine/search/board.hpp"
#include "engine/search/sweep.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <type_traits>
#include <vector>

namespace wonderland {

struct Match {
    int target = 0; ///< Its index among the matcher's targets.
    Line line;      ///< Reads as the target does, from its first symbol to its last.

    friend constexpr auto operator<=>(const Match&, const Match&) = default;
};

/// What a scan's visitor may return. The matches that end at one cell of a line come longest first,
/// and each lies inside those before it. Nested targets on a board of one symbol have a thousand
/// for each cell, and a visitor that skips them takes no longer for that.
enum class Then { go_on, skip_those_inside };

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
        Cell cell = line.start;
        for (int index = 0; index < line.length; ++index, cell = step(cell, line.direction)) {
            state = automaton_.next(state, automaton_.code_of(grid[cell]));
            if (automaton_.has_ending(state)) {
                report({cell, state}, line.direction, visit);
            }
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
        const detail::Hits hits = detail::sweep(automaton_, grid);
        auto visit_once = [&](const Match& match) {
            return is_new_place(match) ? ask(visit, match) : Then::go_on;
        };
        for (std::size_t way = 0; way < hits.size(); ++way) {
            for (const detail::Hit& hit : hits[way]) {
                report(hit, forward_directions[way], visit_once);
            }
        }
    }

    /// As `scan`, but only the first `most` places of each target in each direction. The rest add
    /// nothing to the cost.
    template <class T, class Visit>
    void scan_first(const Grid<T>& grid, int most, Visit visit) const {
        std::vector<std::array<int, all_directions.size()>> seen(target_count_);
        scan(grid, [&](const Match& match) {
            int& times = seen[match.target][static_cast<std::size_t>(match.line.direction)];
            if (times >= most) {
                // Those inside it were there each time too.
                return Then::skip_those_inside;
            }
            ++times;
            visit(match);
            return Then::go_on;
        });
    }

    /// The matches that cover a cell of the grid. The grid's size adds nothing to the cost.
    template <class T, class Visit>
    void scan_through(const Grid<T>& grid, Cell cell, Visit visit) const {
        for (const Direction direction : forward_directions) {
            const int behind = reach(grid, cell, opposite(direction));
            const int length = behind + 1 + reach(grid, cell, direction);
            if (length < shortest_) {
                continue;
            }
            const Line around{step(cell, direction, -behind), direction, length};
            scan_line(grid, around, [&](const Match& match) {
                return is_new_place(match) && match.line.covers(cell) ? ask(visit, match)
                                                                      : Then::skip_those_inside;
            });
        }
    }

    /// How many places `scan` would give each target. Their number adds nothing to the cost.
    template <class T>
    [[nodiscard]] std::vector<std::int64_t> count_places(const Grid<T>& grid) const {
        return count_places(detail::sweep(automaton_, grid));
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
    [[nodiscard]] std::vector<std::int64_t> count_places(const detail::Hits& hits) const;

    /// How many steps from a cell a match that covers it could go on.
    template <class T>
    [[nodiscard]] int reach(const Grid<T>& grid, Cell cell, Direction direction) const {
        const int most = std::min(longest_ - 1, steps_to_edge(grid.size(), cell, direction));
        int steps = 0;
        while (steps < most && automaton_.code_of(grid[step(cell, direction, steps + 1)]) != 0) {
            ++steps;
        }
        return steps;
    }

    template <class Visit>
    void report(detail::Hit hit, Direction direction, Visit& visit) const {
        automaton_.for_each_ending(hit.state, [&](int pattern) {
            const auto [target, length, reversed] = readings_[pattern];
            const Line place{step(hit.cell, direction, 1 - length), direction, length};
            return ask(visit, Match{target, reversed ? place.reversed() : place}) == Then::go_on;
        });
    }

    template <class Visit>
    static Then ask(Visit& visit, const Match& match) {
        if constexpr (std::is_same_v<decltype(visit(match)), Then>) {
            return visit(match);
        } else {
            visit(match);
            return Then::go_on;
        }
    }

    /// A single cell lies along all four directions, and is still one place.
    static bool is_new_place(const Match& match) {
        return match.line.length > 1 || match.line.direction == Direction::right;
    }

    detail::Automaton automaton_;
    std::vector<Reading> readings_;
    int target_count_ = 0;
    int shortest_ = std::numeric_limits<int>::max();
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
