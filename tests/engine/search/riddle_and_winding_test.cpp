#include "engine/base/random.hpp"
#include "engine/search/riddle.hpp"
#include "engine/search/winding.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <limits>
#include <set>

namespace wonderland {
namespace {

Board random_board(Random& random, int most_side, Range cells) {
    const int rows = 1 + random.below(most_side);
    return make_grid({rows, 1 + random.below(most_side)}, [&](Cell) {
        return random.chance(8) ? std::nullopt : std::optional(random.within(cells));
    });
}

bool plainly_holds_of_number(Clause clause, std::int64_t number) {
    int divisors = 0;
    bool is_made = false;
    std::int64_t power = 1;
    for (std::int64_t tried = 1; tried <= number; ++tried) {
        divisors += number % tried == 0 ? 1 : 0;
        is_made = is_made || (clause.kind == Clause::Kind::square && tried * tried == number) ||
                  (clause.kind == Clause::Kind::cube && tried * tried * tried == number) ||
                  (clause.kind == Clause::Kind::multiple && tried * clause.operand == number) ||
                  (clause.kind == Clause::Kind::power && power == number);
        power *= power < number ? clause.operand : 1;
    }
    return clause.kind == Clause::Kind::prime ? divisors == 2 : is_made;
}

bool plainly_holds(Clause clause, const Series& cells) {
    using enum Clause::Kind;
    std::int64_t total = 0;
    std::int64_t times = 1;
    std::int64_t number = 0;
    bool are_digits = cells.front() != 0;
    bool each = true;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const Symbol cell = cells[index];
        total += cell;
        times *= cell;
        number = 10 * number + cell;
        are_digits = are_digits && Range{0, 9}.contains(cell);
        const Symbol gain = index > 0 ? cell - cells[index - 1] : 0;
        const bool follows =
            (clause.kind == rise && gain > 0) || (clause.kind == fall && gain < 0) ||
            (clause.kind == steps && gain == clause.operand) || (clause.kind == same && gain == 0);
        if (clause.kind == even || clause.kind == odd) {
            each = each && std::abs(cell) % 2 == (clause.kind == odd ? 1 : 0);
        } else if (clause.kind == mirror) {
            each = each && cell == cells[cells.size() - 1 - index];
        } else {
            each = each && (index == 0 || follows);
        }
    }
    if (clause.reads_a_number()) {
        return are_digits && plainly_holds_of_number(clause, number);
    }
    if (clause.kind == sum || clause.kind == product) {
        return (clause.kind == sum ? total : times) == clause.operand;
    }
    return each;
}

using Ends = std::pair<Cell, Cell>;

Ends ends_of(Line line) {
    return {std::min(line.start, line.last()), std::max(line.start, line.last())};
}

bool plainly_answers(const Board& board, Line line, const Riddle& riddle) {
    Series cells;
    for (int index = 0; index < line.length; ++index) {
        if (!board.contains(line.at(index)) || !board[line.at(index)]) {
            return false;
        }
        cells.push_back(*board[line.at(index)]);
    }
    return std::ranges::all_of(riddle.clauses,
                               [&](Clause clause) { return plainly_holds(clause, cells); });
}

TEST_CASE("a riddle's answers are those that trying every line finds") {
    Random random("riddles");
    std::set<Clause::Kind> answered;
    for (int round = 0; round < 420; ++round) {
        const Board board = random_board(random, 5, round % 5 == 0 ? Range{-3, 11} : Range{0, 9});
        Riddle riddle{.shortest = 1 + random.below(3)};
        riddle.longest = std::min(riddle.shortest + random.below(2), 3);
        riddle.clauses = {{static_cast<Clause::Kind>(round % 14), random.within({2, 8})}};
        if (random.chance(20)) {
            riddle.clauses.push_back({static_cast<Clause::Kind>(random.below(14)), 3});
        }
        std::set<Ends> expected;
        for (const Cell cell : board.cells()) {
            for (const Direction way : all_directions) {
                for (int length = riddle.shortest; length <= riddle.longest; ++length) {
                    if (plainly_answers(board, {cell, way, length}, riddle)) {
                        expected.insert(ends_of({cell, way, length}));
                        answered.insert(riddle.clauses.front().kind);
                    }
                }
            }
        }
        CAPTURE(round);
        const auto found = find_answers(board, riddle);
        auto ends = map_to_vector(found, ends_of);
        std::ranges::sort(ends);
        REQUIRE(std::ranges::equal(ends, expected));
        REQUIRE(std::ranges::all_of(
            found, [&](Line line) { return plainly_answers(board, line, riddle); }));
        const Cell cell = board.size().cell_at(random.below(board.size().area()));
        REQUIRE(count_answers_through(board, cell, riddle) ==
                std::ranges::count_if(found, [&](Line line) { return line.covers(cell); }));
    }
    CHECK(answered.size() == 14);
}

TEST_CASE("no riddle's arithmetic wraps") {
    constexpr Symbol most = std::numeric_limits<Symbol>::max();
    const auto fits = [](Clause clause, const Series& cells) {
        return Riddle{.shortest = 2, .clauses = {clause}}.fits(cells);
    };
    CHECK_FALSE(fits({Clause::Kind::sum, -2}, {most, most}));
    CHECK(fits({Clause::Kind::sum, 5}, {most, most, 5, -most, -most}));
    CHECK_FALSE(fits({Clause::Kind::product, 1}, {most, most}));
    CHECK_FALSE(fits({Clause::Kind::steps, 1}, {most, -most - 1}));
    CHECK(fits({Clause::Kind::square}, {9, 9, 9, 9, 5, 0, 8, 8, 4}));
}

/// Every sequence of cells of that length, tried in turn.
std::set<WindingPath> plain_paths(const Board& board, const Series& series) {
    std::vector<WindingPath> all{{}};
    for (const Symbol symbol : series) {
        for (const WindingPath& path : std::exchange(all, {})) {
            for (const Cell cell : board.cells()) {
                const Cell last = path.empty() ? Cell{cell.row, cell.col + 1} : path.back();
                if (board[cell] == symbol && std::ranges::count(path, cell) == 0 &&
                    std::abs(last.row - cell.row) + std::abs(last.col - cell.col) == 1) {
                    all.emplace_back(path).push_back(cell);
                }
            }
        }
    }
    std::set<WindingPath> paths;
    for (const WindingPath& path : all) {
        if (!paths.contains({path.rbegin(), path.rend()})) {
            paths.insert(path);
        }
    }
    return paths;
}

TEST_CASE("a winding target's paths are those that trying every sequence of cells finds") {
    Random random("winding");
    std::size_t total = 0;
    for (int round = 0; round < 300; ++round) {
        const Board board = random_board(random, 5, {1, 2});
        Series series(1 + random.below(6));
        std::ranges::generate(series, [&] { return random.within({1, 2}); });
        auto found = find_paths(board, series, 100'000).paths;
        std::ranges::sort(found);
        CAPTURE(round);
        REQUIRE(std::ranges::equal(found, plain_paths(board, series)));
        REQUIRE(std::ranges::all_of(
            found, [&](const WindingPath& path) { return read_path(board, path) == series; }));
        total += found.size();
    }
    CHECK(total > 300);
}

TEST_CASE("a path has no gap, corner step, hole or cell twice") {
    const Board board = Board::from_rows({{1, 2, 3}, {4, std::nullopt, 6}});
    for (const WindingPath& path : std::vector<WindingPath>{{},
                                                            {{0, 0}, {0, 2}},
                                                            {{0, 1}, {1, 0}},
                                                            {{0, 1}, {1, 1}},
                                                            {{0, 0}, {0, 1}, {0, 0}},
                                                            {{0, 2}, {0, 3}}}) {
        CHECK_FALSE(read_path(board, path).has_value());
    }
}

TEST_CASE("the search for a path gives up on a board of one symbol") {
    Series series(60, 1);
    series.back() = 2;
    CHECK(find_paths(Board({12, 12}, 1), series, 2, 1000).gave_up);
}

} // namespace
} // namespace wonderland
