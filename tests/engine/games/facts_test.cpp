#include "engine/base/text.hpp"
#include "engine/games/registry.hpp"
#include "engine/games/rush/state.hpp"
#include "engine/games/search/state.hpp"
#include "engine/games/zero_hunt/advice.hpp"
#include "engine/games/zero_hunt/solver.hpp"
#include "engine/games/zero_hunt/sums.hpp"
#include "engine/player/facts.hpp"
#include "engine/run/proof.hpp"
#include "engine/sums/choices.hpp"
#include "engine/sums/sums.hpp"
#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"
#include "support/solution_json.hpp"

#include <algorithm>
#include <limits>

/// Number bonds in Zero Hunt, sums in free play and Rush, and what is learned of each fact.

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

std::vector<SubRect> slowly_summing_to(const ZeroBoard& board, int total) {
    std::vector<SubRect> rects;
    for (const Cell first : board.cells()) {
        for (const Cell last : board.cells()) {
            if (last.row >= first.row && last.col >= first.col &&
                zero_sum_of(board, {first, last}) == total) {
                rects.push_back({first, last});
            }
        }
    }
    return rects;
}

std::string bonds(int total, std::string_view rest) {
    return fmt::format("game: zero-hunt\ntotal: {}\n{}\n", total, rest);
}

TEST_CASE("the rectangles of any total are those that trying each one finds", "[facts]") {
    Random random("totals");
    for (int round = 0; round < 300; ++round) {
        const ZeroBoard board = make_grid({1 + random.below(6), 1 + random.below(6)},
                                          [&](Cell) { return random.within({-3, 5}); });
        const int total = random.below(21) - 8;
        const auto expected = slowly_summing_to(board, total);
        CHECK(rects_summing_to(board, total, 1000).listed == expected);
        const SummingRects few = rects_summing_to(board, total, 2);
        CHECK(few.count == count_of(expected));
        CHECK(count_of(few.listed) == std::min(count_of(expected), 2));
    }
    // In 64 bits, these would wrap round to 10.
    const auto huge = std::numeric_limits<std::int64_t>::max();
    const ZeroBoard wide = make_grid({1, 3}, [&](Cell at) { return at.col < 2 ? huge : 12; });
    CHECK(rects_summing_to(wide, 10, 9).count == 0);
}

TEST_CASE("a generated hunt for bonds, and its twin, have only numbers above 0", "[facts]") {
    for (const int total : {5, 10, 20, 100, 1000}) {
        for (const std::string_view difficulty : difficulty_names) {
            CAPTURE(total, difficulty);
            const auto puzzle = puzzle_of<ZeroPuzzle>(
                bonds(total, fmt::format("targets: 5\ndifficulty: {}", difficulty)));
            const auto twin = std::dynamic_pointer_cast<const ZeroPuzzle>(puzzle.reseeded("b"));
            REQUIRE(twin);
            for (const ZeroPuzzle* dealt : {&puzzle, twin.get()}) {
                CHECK(dealt->total() == total);
                CHECK(slowly_summing_to(dealt->board(), total).size() == 5);
                CHECK(std::ranges::min(dealt->board()) > 0);
                CHECK(std::ranges::max(dealt->board()) < total);
            }
        }
    }
    for (const std::string& text : {bonds(10, "negatives: yes"), bonds(-7, "")}) {
        const auto puzzle = puzzle_of<ZeroPuzzle>(text);
        CHECK(std::ranges::min(puzzle.board()) < 0);
        CHECK(count_of(slowly_summing_to(puzzle.board(), puzzle.total())) == 6);
    }
    const auto tens = puzzle_of<ZeroPuzzle>(bonds(100, "grid:\n30 70 90\n80 40 10"));
    CHECK(std::ranges::all_of(
        std::dynamic_pointer_cast<const ZeroPuzzle>(tens.reseeded("a"))->board(),
        [](std::int64_t cell) { return cell % 10 == 0; }));
}

TEST_CASE("all that a hunt says is of its total", "[facts]") {
    const Level level = level_of(bonds(10, "grid:\n7 3 9\n8 8 8"));
    CHECK_THAT(level.puzzle->solution_text(Colors::off), mentions("sums to 10"));
    CHECK_THAT(level.puzzle->solution_text(Colors::off), mentions("7 + 3 = 10"));
    CHECK(solution_json(*level.puzzle)["total"] == 10);
    CHECK(content_id(level_of(write_level(level))) == content_id(level));
    CHECK(content_id(level_of(bonds(0, "seed: a"))) ==
          content_id(level_of("game: zero-hunt\nseed: a")));
    CHECK_THAT(problems_of(bonds(10, "grid:\n4 -4")), mentions("no rectangle sums to 10"));
    CHECK_THAT(problems_of(bonds(10, "targets: 2\ngrid:\n4 6")), mentions("summing to 10"));
    CHECK_THAT(problems_of(bonds(0, "negatives: no")), mentions("3:"));

    const auto advice = [](std::string_view grid) {
        const auto puzzle = puzzle_of<ZeroPuzzle>(bonds(10, fmt::format("grid:\n{}", grid)));
        const Advice given = zero_advice_for(puzzle, puzzle.rects().back());
        return fmt::format("{}: {}", given.technique, given.how);
    };
    CHECK_THAT(advice("10 3"), mentions("lone total"));
    CHECK_THAT(advice("3 7 9"), mentions("number bond: 7 and what make 10?"));
    CHECK_THAT(advice("1 6 3"), mentions("others that make 4"));
    CHECK_THAT(advice("12 -5 3"), mentions("others that make 15"));
    CHECK_THAT(advice("3 3 4"), mentions("is 10 more than an earlier one"));
    CHECK_THAT(advice("3 3\n2 2"), mentions("together that make 10"));
}

TEST_CASE("every topic of free play deals right sums, in each game that has them", "[facts]") {
    for (const Game* game : {&numbers_search, &rush}) {
        for (int place = 1; place <= count_of(sum_choices); ++place) {
            BoardKind kind{game, static_cast<Difficulty>(place % 4)};
            kind.choices[sums_option_of(*game).value()] = place;
            CAPTURE(kind.text());
            const Level level = FreeBoard{kind, "any"}.deal().value();
            const auto state = level.puzzle->start("any");
            int finds = 0;
            for (; finds < 40 && state->status() == Status::playing; ++finds) {
                REQUIRE(state->apply(state->best_move().value().move, finds * 1ms));
            }
            // A find is of a fact only if its clue comes to its answer.
            const auto tries = fact_tries_of(*state);
            CHECK(std::ranges::count(tries, true, &StoredTry::hit) == finds);

            const auto facts = facts_to_practice(fact_figures(tries));
            const auto drill = drill_on_facts(facts, "any");
            INFO((drill ? "" : drill.error()));
            REQUIRE(drill);
            CHECK(fact_tries_of(prove_winnable(*drill).value().state()).size() == facts.size());
        }
    }
}

TEST_CASE("what a seed deals for bonds and for Rush's sums stays the same", "[facts]") {
    CHECK(content_id(level_of(bonds(20, "seed: pin"))) == "35205ee9a27d42d0ff6a5b1a1eec4111");
    CHECK(first_sums().text() == "numbers-search.easy.timesto12");
    const auto puzzle = puzzle_of<RushPuzzle>("game: rush\nsums: times 6..9");
    Level board{&numbers_search, std::make_shared<SearchPuzzle>(
                                     deal_rush_board(rush_round(puzzle.rules, "pin", 4), "pin"))};
    CHECK(content_id(board) == "f752ae35b4ce36e686b8aa98492c6e06");
}

TEST_CASE("Rush's sums are part of its level, and a bad topic has a place", "[facts]") {
    const Level level = level_of("game: rush\nsums:\ntimes 6..9\nadd 1..20");
    CHECK(content_id(level_of(write_level(level))) == content_id(level));
    CHECK(content_id(level) != content_id(level_of("game: rush\nsums: times 6..9")));
    CHECK_THAT(problems_of("game: rush\nsums:\ntimes 6\ntims 7"), mentions("4:1: error"));
    CHECK_THAT(problems_of("game: rush\nsums: times 6\ntwists: clues"), mentions("does nothing"));
}

TEST_CASE("each clue of Rush's twist comes to its target", "[facts]") {
    const auto puzzle = puzzle_of<RushPuzzle>("game: rush\ntwists: clues\ntwist-every: 1");
    for (int board = 2; board <= rush_last_board; ++board) {
        const SearchPuzzle dealt = deal_rush_board(rush_round(puzzle.rules, "a", board), "a");
        for (const Target& target : dealt.targets) {
            REQUIRE(work_out(target.clue) == Fraction{parse_integer(target.text).value()});
        }
    }
}

struct ThreeFacts {
    SearchPuzzle puzzle = puzzle_of<SearchPuzzle>(
        "grid:\n56 54 90\n12 30 77\n64 11 45\nfind:\n56 = 8 × 7\n12 = 3 × 4\n30 = 5 × 6\n");
    SearchState state{puzzle};

    void pick(Cell cell, Millis at) { REQUIRE(state.apply(drag_move(Line{cell}), at)); }
};

TEST_CASE_METHOD(ThreeFacts, "time goes to the fact that was being worked on", "[facts]") {
    pick({1, 1}, 2s);
    pick({2, 0}, 7s); // 8 × 8 is a slip for 8 × 7, and for neither of the others.
    pick({1, 0}, 8s);
    pick({0, 0}, 11s);
    CHECK(state.facts_tried() ==
          std::vector<FactTry>{{"7 × 8", false, 8s}, {"3 × 4", true, 1s}, {"5 × 6", true, 2s}});
}

TEST_CASE_METHOD(ThreeFacts, "a hint or a stray try is a miss, and a break is cut", "[facts]") {
    pick({1, 2}, 1s);
    pick({1, 0}, 3s);
    pick({1, 1}, 1h);
    REQUIRE(state.hint());
    CHECK(state.facts_tried() ==
          std::vector<FactTry>{{"7 × 8", false, 0s}, {"3 × 4", false, 3s}, {"5 × 6", true, 60s}});
}

TEST_CASE("a date is no fact, and neither is the sum that Rush ran out on", "[facts]") {
    CHECK(fact_tries_of(prove_winnable(level_of("grid: 911\nfind:\n911 = 9/11")).value().state())
              .empty());
    const auto puzzle = puzzle_of<RushPuzzle>("game: rush\nsums: times 6..9");
    RushState state(puzzle.rules, "any");
    for (int find = 1; find <= 4; ++find) {
        REQUIRE(state.apply(state.best_move().value().move, find * 2s));
    }
    state.lapse();
    CHECK(map_to_vector(state.facts_tried(), &FactTry::time) == std::vector<Millis>(4, 2s));
}

TEST_CASE("facts are judged by their latest tries, beside others of their kind", "[facts]") {
    const std::vector<StoredTry> tries{
        {"fact: 2 × 3", true, 2s},   {"fact: 2 × 3", true, 2s},     {"fact: 2 × 3", true, 2s},
        {"fact: 2 × 3", false, 50s}, {"fact: 2 × 4", true, 2s},     {"fact: 2 × 5", true, 2s},
        {"fact: 7 × 8", true, 9s},   {"fact: 4 × 6", false, 2s},    {"fact: 3 × 8", true, 8s},
        {"up-left", true, 40s},      {"fact: 347 + 58", true, 20s}, {"fact: 2 × 6", true, 2s}};
    const auto figures = fact_figures(tries);
    CHECK(std::ranges::count_if(figures, &FactFigure::is_weak) == 3);
    // 3 × 8 waits for another board, since 24 is taken.
    CHECK(facts_to_practice(figures) == std::vector<std::string>{"4 × 6", "7 × 8"});
}

TEST_CASE("any mix of facts can be practiced on one board", "[facts]") {
    Random random("mixes");
    for (int round = 0; round < 60; ++round) {
        std::vector<StoredTry> tries;
        for (int count = 1 + random.below(8); count > 0; --count) {
            const auto topic = read_topic(random.pick(ready_topics()).line).value();
            tries.push_back({std::string(fact_topic) + draw_sum(topic, random).fact});
        }
        const auto facts = facts_to_practice(fact_figures(tries));
        const auto drill = drill_on_facts(facts, std::to_string(round));
        CAPTURE(facts, (drill ? "" : drill.error()));
        CHECK((drill && fact_tries_of(prove_winnable(*drill)->state()).size() == facts.size()));
    }
}

} // namespace
} // namespace wonderland::test
