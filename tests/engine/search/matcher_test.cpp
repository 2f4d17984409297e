#include "engine/base/random.hpp"
#include "engine/games/search/occurrences.hpp"
#include "engine/search/matcher.hpp"
#include "support/boards.hpp"

#include <cmath>
#include <map>
#include <numbers>

using namespace wonderland;
using namespace wonderland::test;

namespace {

/// Among them are repeats, reversed pairs and one inside another.
std::vector<Series> any_targets(const Series& symbols) {
    std::vector<Series> targets(any_int(1, 4));
    std::ranges::generate(targets, [&] { return any_series(symbols, 1, 5); });
    const Series first = targets.front();
    targets.emplace_back(first.rbegin(), first.rend());
    targets.emplace_back(first.begin() + count_of(first) / 2, first.end());
    return targets;
}

template <class T>
std::vector<Match> scanned(const Matcher& matcher, const Grid<T>& grid) {
    std::vector<Match> found;
    matcher.scan(grid, [&](const Match& match) { found.push_back(match); });
    return found;
}

std::vector<Match> scanned_line_by_line(const Matcher& matcher, const Board& board) {
    std::vector<Match> found;
    for (const Direction direction : forward_directions) {
        matcher.scan_along(board, direction, [&](const Match& match) {
            if (match.line.length > 1 || direction == Direction::right) {
                found.push_back(match);
            }
        });
    }
    return found;
}

} // namespace

TEST_CASE("the matcher finds every place once, and none across a hole") {
    holds_always([] {
        const Series symbols = any_symbols();
        const Board board = any_board(symbols);
        const auto targets = any_targets(symbols);
        std::vector<std::vector<Line>> expected;
        for (const Series& target : targets) {
            expected.push_back(slow_places(board, target));
        }
        return find_all(board, targets) == expected;
    });
}

TEST_CASE(
    "a whole scan keeps the order of one line after another, which generated boards rely on") {
    holds_always([] {
        const Series symbols = any_symbols();
        const Board board = any_board(symbols);
        const Matcher matcher(any_targets(symbols));
        return scanned(matcher, board) == scanned_line_by_line(matcher, board);
    });
}

TEST_CASE("a board large enough for packed steps gives the same matches") {
    Random random("packed");
    for (const Size size : {Size{37, 61}, Size{61, 37}, Size{1, 2000}, Size{2000, 1}}) {
        std::vector<Series> targets;
        for (int length = 1; length <= 8; ++length) {
            Series& target = targets.emplace_back(length);
            std::ranges::generate(target, [&] { return random.pick(Series{0, 1, 127}); });
        }
        Board board(size);
        for (const Cell cell : board.cells()) {
            if (random.chance(95)) {
                board[cell] = random.pick(random.chance(95) ? Series{0, 1, 127}
                                                            : Series{-1, 2, 128, lowest, highest});
            }
        }
        const Matcher matcher(targets);
        CHECK(scanned(matcher, board) == scanned_line_by_line(matcher, board));
    }
}

TEST_CASE("a scan stays right with more states than two bytes can number") {
    Random random("wide");
    Board board(Size{301, 300});
    for (const Cell cell : board.cells()) {
        board[cell] = random.below(2);
    }
    std::vector<Series> targets(100);
    for (int row = 0; row < count_of(targets); ++row) {
        for (int col = 0; col < 200; ++col) {
            targets[row].push_back(board[{row + col, col}].value());
        }
    }
    const auto places = find_all(board, targets);
    for (int row = 0; row < count_of(targets); ++row) {
        CHECK(places[row] == std::vector{Line{{row, 0}, Direction::down_right, 200}});
    }
}

TEST_CASE("a grid of narrower numbers can be scanned too") {
    CHECK(scanned(Matcher(Series{2, 1}), Grid<int>::from_rows({{1, 2}})) ==
          std::vector{Match{0, {{0, 1}, Direction::left, 2}}});
}

TEST_CASE("counting places agrees with listing them") {
    holds_always([] {
        const Series symbols = any_symbols();
        const Board board = any_board(symbols);
        const auto targets = any_targets(symbols);
        std::vector<std::int64_t> expected;
        for (const Series& target : targets) {
            expected.push_back(count_of(slow_places(board, target)));
        }
        return Matcher(targets).count_places(board) == expected;
    });
}

TEST_CASE("a scan for the first places gives just those of each target and direction") {
    holds_always([] {
        const Series symbols = any_symbols();
        const Board board = any_board(symbols);
        const Matcher matcher(any_targets(symbols));
        const int most = any_int(0, 3);
        std::map<std::pair<int, Direction>, int> seen;
        std::vector<Match> expected;
        for (const Match& match : scanned(matcher, board)) {
            if (++seen[{match.target, match.line.direction}] <= most) {
                expected.push_back(match);
            }
        }
        std::vector<Match> found;
        matcher.scan_first(board, most, [&](const Match& match) { found.push_back(match); });
        return found == expected;
    });
}

TEST_CASE("a cell's owner covers it, and a cell that any match covers has one") {
    holds_always([] {
        const Series symbols = any_symbols();
        const Board board = any_board(symbols);
        const Matcher matcher(any_targets(symbols));
        const auto owners = owners_of_cells(board, matcher);
        const auto matches = scanned(matcher, board);
        bool agree = true;
        for (const Cell cell : board.cells()) {
            const auto accounts_for_it = [&](const Match& match) {
                return slow_covers(match.line, cell) &&
                       owners[cell].value_or(match.target) == match.target;
            };
            agree =
                agree && std::ranges::any_of(matches, accounts_for_it) == owners[cell].has_value();
        }
        return agree;
    });
}

TEST_CASE("a target's host is the first other that holds it") {
    holds_always([] {
        const auto targets = any_targets(any_symbols());
        std::vector<std::optional<int>> expected(targets.size());
        for (int host = count_of(targets) - 1; host >= 0; --host) {
            const auto row = Board::from_rows({{targets[host].begin(), targets[host].end()}});
            for (int guest = 0; guest < count_of(targets); ++guest) {
                if (!slow_places(row, targets[guest]).empty() &&
                    (targets[guest].size() < targets[host].size() || guest > host)) {
                    expected[guest] = host;
                }
            }
        }
        return find_enclosing_targets(targets, Matcher(targets)) == expected;
    });
}

TEST_CASE("a scan through a cell finds just the places that cover it") {
    holds_always([] {
        const Series symbols = any_symbols();
        const Board board = any_board(symbols);
        const auto targets = any_targets(symbols);
        const Cell cell = board.size().cell_at(any_int(0, board.size().area() - 1));
        std::vector<Match> expected;
        for (int target = 0; target < count_of(targets); ++target) {
            for (const Line line : slow_places(board, targets[target])) {
                if (slow_covers(line, cell)) {
                    expected.push_back({target, line});
                }
            }
        }
        std::vector<Match> found;
        Matcher(targets).scan_through(board, cell, [&](Match match) { found.push_back(match); });
        std::ranges::sort(found);
        return found == expected;
    });
}

TEST_CASE("the matcher stays right with more symbols than its table has room for") {
    // 3000 symbols leave room for 1400 states, all of depth 1, so every real match goes deeper.
    Random random("deep");
    std::vector<Series> targets;
    for (int count = 0; count < 60; ++count) {
        Series& target = targets.emplace_back(2 + random.below(6));
        std::ranges::generate(target, [&] { return random.pick(Series{-5, 2000, 9000}); });
    }
    Board board(Size{12, 12});
    for (const Cell cell : board.cells()) {
        board[cell] = random.pick(Series{-5, 2000, 9000});
    }
    auto with_ballast = targets;
    for (Symbol symbol = 1; symbol <= 3000; ++symbol) {
        with_ballast.push_back({symbol, symbol});
    }
    const auto places = find_all(board, with_ballast);
    for (std::size_t index = 0; index < targets.size(); ++index) {
        CHECK(places[index] == slow_places(board, targets[index]));
    }
}

TEST_CASE("a wobbly drag snaps to the nearest of the eight directions") {
    for (const Direction direction : all_directions) {
        const Cell offset = offset_of(direction);
        for (const double degrees : {-22.0, -9.0, 0.0, 9.0, 22.0}) {
            const double angle =
                std::atan2(offset.row, offset.col) + degrees * std::numbers::pi / 180;
            const double reach = 3 * std::hypot(offset.row, offset.col);
            const GridPoint pointer{5 + reach * std::sin(angle), 5 + reach * std::cos(angle)};
            CHECK(snap_drag({11, 11}, {5, 5}, pointer) == Line{{5, 5}, direction, 4});
        }
    }
}

TEST_CASE("a drag is cut at the edge, and is one cell until it leaves that") {
    CHECK(snap_drag({3, 5}, {0, 0}, {40, 40}) == Line{{0, 0}, Direction::down_right, 3});
    CHECK(snap_drag({3, 5}, {1, 1}, {1, 1e300}) == Line{{1, 1}, Direction::right, 4});
    CHECK(snap_drag({3, 5}, {0, 0}, {-4, -4}) == Line{{0, 0}});
    CHECK(snap_drag({3, 5}, {1, 1}, {1.4, 0.6}) == Line{{1, 1}});
    holds_always([] {
        const Size size = any_size();
        const Cell from = size.cell_at(any_int(0, size.area() - 1));
        const Line line = snap_drag(size, from, {any_int(-90, 90) / 7.0, any_int(-90, 90) / 7.0});
        return line.start == from && size.contains(line.last()) &&
               line_between(from, line.last()) == line;
    });
}

TEST_CASE("a seed gives the numbers of SplitMix64 from its FNV-1a hash, on every platform") {
    Random random("wonderland");
    CHECK(random.next() == 0x769477fea3def7fbU);
    CHECK(random.below(1000) == 437);
    CHECK(random.within({-5, 5}) == -3);
    Series items{0, 1, 2, 3, 4, 5};
    random.shuffle(items);
    CHECK(items == Series{5, 2, 3, 4, 1, 0});
}

TEST_CASE("a random number stays within its range, however wide or narrow") {
    Random random("ranges");
    for (const Range range : {Range{3, 3}, {-1, 1}, {lowest, highest}, {highest - 2, highest}}) {
        Series drawn(50);
        std::ranges::generate(drawn, [&] { return random.within(range); });
        CHECK(std::ranges::all_of(drawn, [&](Symbol value) { return range.contains(value); }));
    }
}
