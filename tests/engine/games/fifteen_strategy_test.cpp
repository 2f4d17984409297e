#include "engine/base/random.hpp"
#include "engine/games/fifteen/strategy.hpp"
#include "support/property.hpp"

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <set>
#include <utility>
#include <vector>

namespace wonderland::test {
namespace {

using Side = FifteenSide;
using Strength = FifteenStrength;
using Reason = FifteenAdvice::Reason;

constexpr CellsOf all_cells{FifteenPosition::size};

std::vector<Cell> empty_cells(const FifteenPosition& position) {
    std::vector<Cell> cells;
    for (const Cell cell : all_cells) {
        if (position.is_empty(cell)) {
            cells.push_back(cell);
        }
    }
    return cells;
}

struct Results {
    int one = 0;
    int two = 0;
    int drawn = 0;

    void count(const FifteenPosition& end) {
        const auto winner = end.winner();
        int& wins = winner == Side::one ? one : two;
        ++(winner ? wins : drawn);
    }
    [[nodiscard]] int wins_of(Side side) const { return side == Side::one ? one : two; }
};

void play_every_game(const FifteenPosition& position, Results& results) {
    if (position.is_over()) {
        results.count(position);
        return;
    }
    for (const Cell cell : all_cells) {
        if (position.is_empty(cell)) {
            play_every_game(position.after(cell), results);
        }
    }
}

/// Every move of the other side, against every move that the computer might draw.
void play_every_match(const FifteenPosition& position, Side computer, Strength strength,
                      Results& results) {
    if (position.is_over()) {
        results.count(position);
        return;
    }
    for (const Cell cell : position.mover() == computer ? fifteen_choices(position, strength)
                                                        : empty_cells(position)) {
        play_every_match(position.after(cell), computer, strength, results);
    }
}

std::optional<Side> slow_winner(const FifteenPosition& position) {
    if (position.is_over()) {
        return position.winner();
    }
    std::set<std::optional<Side>> within_reach;
    for (const Cell cell : empty_cells(position)) {
        within_reach.insert(slow_winner(position.after(cell)));
    }
    if (within_reach.contains(position.mover())) {
        return position.mover();
    }
    return within_reach.contains(std::nullopt) ? std::nullopt
                                               : std::optional(opposite(position.mover()));
}

/// A game that isn't over, some way in.
FifteenPosition any_position() {
    FifteenPosition position;
    for (int moves = any_int(3, 8); moves > 0; --moves) {
        const FifteenPosition next = position.after(any_of(empty_cells(position)));
        position = next.is_over() ? position : next;
    }
    return position;
}

/// Cells are counted from 0 in reading order.
FifteenPosition after(std::initializer_list<int> cells) {
    FifteenPosition position;
    for (const int index : cells) {
        position = position.after(FifteenPosition::size.cell_at(index));
    }
    return position;
}

Results duel(Strength one, Strength two, int games) {
    Random random("duel");
    Results results;
    for (int game = 0; game < games; ++game) {
        FifteenPosition position = after({random.below(9)});
        while (!position.is_over()) {
            const Strength strength = position.mover() == Side::one ? one : two;
            position = position.after(random.pick(fifteen_choices(position, strength)));
        }
        results.count(position);
    }
    return results;
}

TEST_CASE("of all games of Fifteen, 61,248 go to One, 88,944 to Two, and 155,376 are drawn",
          "[fifteen]") {
    Results results;
    play_every_game({}, results);
    CHECK(results.one == 61'248);
    CHECK(results.two == 88'944);
    CHECK(results.drawn == 155'376);
}

TEST_CASE("every opening of Fifteen is a draw with best play", "[fifteen]") {
    for (const Cell cell : all_cells) {
        CHECK_FALSE(fifteen_forced_winner(FifteenPosition{}.after(cell)));
    }
}

TEST_CASE("the hard computer never loses on either side, and the others can", "[fifteen]") {
    const Side computer = GENERATE(Side::one, Side::two);
    const Strength strength = GENERATE(Strength::easy, Strength::medium, Strength::hard);
    CAPTURE(computer, strength);
    Results results;
    play_every_match({}, computer, strength, results);
    CHECK((results.wins_of(opposite(computer)) == 0) == (strength == Strength::hard));
    CHECK(results.wins_of(computer) > 0);
}

TEST_CASE("each strength of Fifteen beats the one below it, on either side", "[fifteen]") {
    const auto [weaker, stronger] = GENERATE(std::pair(Strength::easy, Strength::medium),
                                             std::pair(Strength::medium, Strength::hard));
    const Results first = duel(stronger, weaker, 40);
    const Results second = duel(weaker, stronger, 40);
    CHECK(first.one > first.two);
    CHECK(second.two > second.one);
}

TEST_CASE("Fifteen's search and its advice agree with plain minimax", "[fifteen]") {
    holds_always([] {
        const FifteenPosition position = any_position();
        const auto winner = slow_winner(position);
        RC_ASSERT(fifteen_forced_winner(position) == winner);

        const auto [cell, reason, line] = fifteen_advice(position);
        RC_ASSERT(position.is_empty(cell));
        const FifteenPosition next = position.after(cell);
        RC_ASSERT(slow_winner(next) == winner);
        RC_ASSERT((reason == Reason::win) == next.winner().has_value());
        RC_ASSERT((reason == Reason::win || reason == Reason::trap) ==
                  (winner == position.mover()));
        RC_ASSERT((reason == Reason::delay) == (winner == next.mover()));
        RC_ASSERT(line.has_value() == (reason == Reason::win || reason == Reason::block));
        if (line) {
            RC_ASSERT(line->covers(cell));
        }
    });
}

TEST_CASE("a chance in Fifteen is exactly a move that wins", "[fifteen]") {
    holds_always([] {
        const FifteenPosition position = any_position();
        const auto chance = position.chance_for(position.next_number());
        RC_ASSERT(chance.has_value() == std::ranges::any_of(empty_cells(position), [&](Cell cell) {
                      return position.after(cell).winner().has_value();
                  }));
        if (chance) {
            RC_ASSERT(position.after(chance->cell).wins(chance->line));
        }
    });
}

TEST_CASE("a line of Fifteen wins with a zero in it", "[fifteen]") {
    // 7 0 8
    // 1 2 6
    // 3 4 5
    const FifteenPosition before = after({3, 4, 6, 7, 8, 5, 0});
    REQUIRE_FALSE(before.is_over());
    const FifteenPosition position = before.after({0, 2});
    CHECK(position.winner() == Side::two);
    CHECK(position.wins(FifteenPosition::lines.front()));
    CHECK(position.is_empty({0, 1}));
}

} // namespace
} // namespace wonderland::test
