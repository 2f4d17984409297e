#include "engine/base/random.hpp"
#include "engine/search/matcher.hpp"
#include "support/boards.hpp"

#include <cmath>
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
