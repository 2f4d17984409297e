#include "engine/games/fifteen/problem_set.hpp"
#include "engine/games/fifteen/problem_state.hpp"
#include "engine/games/fifteen/tally.hpp"
#include "engine/games/registry.hpp"
#include "engine/run/proof.hpp"
#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"
#include "support/solution_json.hpp"

#include <algorithm>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view squeeze_grid = "grid:\n0 0 1\n0 2 0\n4 3 0\n";

std::string fifteen_text(std::string_view settings) {
    return fmt::format("game: fifteen\n{}\n", settings);
}

/// Tries every reply, with no pruning and no scores.
bool wins_within(const FifteenPosition& position, Cell move, int moves) {
    const FifteenPosition next = position.after(move);
    if (next.is_over() || moves == 1) {
        return next.winner().has_value();
    }
    return std::ranges::all_of(next.empty_cells(), [&](Cell reply) {
        const FifteenPosition then = next.after(reply);
        return !then.is_over() && std::ranges::any_of(then.empty_cells(), [&](Cell cell) {
            return wins_within(then, cell, moves - 1);
        });
    });
}

TEST_CASE("dealt Fifteen puzzles have one answer, no quicker win, and the grade asked for",
          "[fifteen]") {
    for (const std::string_view difficulty : difficulty_names) {
        for (int seed = 0; seed < 12; ++seed) {
            const std::string text =
                fifteen_text(fmt::format("puzzles: 5\ndifficulty: {}\nseed: {}", difficulty, seed));
            INFO(text);
            const Level level = level_of(text);
            CHECK(name_of(level.puzzle->rating().difficulty) == difficulty);
            CHECK(content_id(level_of(write_level(level))) == content_id(level));
            CHECK(prove_winnable(level));
            for (const auto& problem : puzzle_of<FifteenProblemSet>(text).problems) {
                for (const Cell cell : problem.position.empty_cells()) {
                    CHECK(wins_within(problem.position, cell, problem.moves) ==
                          (cell == problem.answer));
                }
                CHECK((problem.moves == 1 ||
                       !wins_within(problem.position, problem.answer, problem.moves - 1)));
            }
        }
    }
}

TEST_CASE("a seed gives the same Fifteen puzzles and twins in every release", "[fifteen]") {
    const Level level = level_of(fifteen_text("puzzles: 2\ndifficulty: wacky\nseed: pin"));
    CHECK(content_id(level) == "27202cc1f6065867bb981f8ca4a8dd6a");
    CHECK(content_id(level.twin("pin")) == "230d893e5c7ad4f788f11e8161744d0b");
}

TEST_CASE("each technique of Fifteen has a drill that needs it, and so has its twin", "[fifteen]") {
    for (const std::string_view technique : fifteen.techniques) {
        const std::string text = fifteen.drill(technique, "drill");
        CHECK(problems_of(text).empty());
        const Level level = level_of(text);
        for (const Level& each : {level, level.twin("twin")}) {
            const auto state = each.puzzle->start("");
            if (!state->best_move()) {
                state->lapse();
            }
            CHECK(state->advice().value().technique == technique);
        }
        CHECK((content_id(level.twin("twin")) != content_id(level)) == level.puzzle->is_timed());
    }
}

TEST_CASE("a wrong cell in a Fifteen puzzle costs time once, and leaves grid and advice alone",
          "[fifteen]") {
    const Level level = level_of(fifteen_text(squeeze_grid));
    const auto state = level.puzzle->start("");
    const auto advice = state->advice();
    const Move answer = state->best_move().value().move;
    const Move wrong = answer == "put 0 0" ? "put 0 1" : "put 0 0";
    CHECK(state->apply(wrong, 1s).value().penalty == 30s);
    CHECK(state->apply(wrong, 2s).value().penalty == 0s);
    CHECK_FALSE(state->apply("put 1 1", 2s));
    CHECK(state->advice() == advice);

    REQUIRE(state->apply(answer, 3s));
    CHECK_FALSE(state->apply(wrong, 3s));
    CHECK(state->deadline() == 3s + FifteenProblemState::reply_time);
    state->lapse();
    CHECK(state->advice().value().technique == "open line");
    REQUIRE(state->apply(state->best_move().value().move, 4s));
    CHECK(state->status() == Status::cleared);
}

TEST_CASE("Fifteen's advice is short, and hides the move among other cells", "[fifteen]") {
    Random random("advice");
    for (int game = 0; game < 60; ++game) {
        for (FifteenPosition position; !position.is_over();
             position = position.after(random.pick(position.empty_cells()))) {
            if (position.placed() == 0 && game > 0) {
                continue;
            }
            const Advice advice = fifteen_nudges(position);
            const Cell move = fifteen_advice(position).cell;
            const auto is_empty = [&](Cell cell) { return position.is_empty(cell); };
            CHECK(std::ranges::count(advice.area, move) == 1);
            CHECK(std::ranges::count_if(advice.area, is_empty) >= (position.placed() < 8 ? 2 : 1));
            CHECK(std::ranges::none_of(advice.cells, is_empty));
            CHECK(advice.technique.size() + advice.how.size() < 138);
        }
    }
}

TEST_CASE("each mistake in a level of Fifteen puzzles is reported at its place", "[fifteen]") {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"grid:\n0 0 1\n0 2 0", "2:1: error: these are 2 rows of 3"},
        {"grid:\n0 0 1\n0 x 0\n0 0 0", "4:3: error: 'x' is not a cell"},
        {"grid:\n0 0 1\n0 3 0\n0 0 0", "3:1: error: this grid has no 2"},
        {"grid:\n0 0 1\n0 1 0\n0 0 0", "3:1: error: this grid has more than one 1"},
        {"grid:\n4 5 6\n1 2 3\n0 0 0", "3:1: error: the game on this grid is over"},
        {"grid:\n4 5 6\n1 2 3\n7 0 0", "3:1: error: the 6 has already made 15"},
        {"grid:\n0 0 0\n0 1 0\n0 0 0", "3:1: error: no cell for the 2 forces a win"},
        {std::string(squeeze_grid) + "0 0 0\n3 2 4\n0 1 0", "6:1: error: this grid has more than"},
        {std::string(squeeze_grid) + "win-in: 1", "3:1: error: this grid is a win in 2"},
        {"win-in: 1\ntechnique: squeeze", "2:1: error: that technique doesn't win in 1"},
        {"win-in: 1\ndifficulty: hard", "3:1: warning: no hard puzzle has these settings"},
        {"puzzles: 2\nopponent: hard", "3:1: warning: 'opponent' does nothing"},
    };
    for (const auto& [text, message] : mistakes) {
        CHECK_THAT(problems_of(fifteen_text(text)), mentions(message));
    }
}

TEST_CASE("a Fifteen puzzle's solution and answer sheet have its winning line", "[fifteen]") {
    const auto set = puzzle_of<FifteenProblemSet>(fifteen_text(squeeze_grid));
    const auto solution = solution_json(set)["puzzles"][0];
    CHECK(solution["win_in"] == 2);
    CHECK(solution["technique"] == "squeeze");
    FifteenPosition position = set.problems[0].position;
    for (const auto& move : solution["moves"]) {
        position = position.after({move["row"], move["col"]});
    }
    CHECK(position.winner() == FifteenSide::one);
    const Paper paper = set.paper().value();
    CHECK(paper.puzzle.cells[set.problems[0].answer].value().text.empty());
    CHECK(paper.answer.cells[set.problems[0].answer].value().text == "5");
}

TEST_CASE("free play of Fifteen is as hard as asked, whatever is chosen", "[fifteen]") {
    for (const std::string_view difficulty : difficulty_names) {
        for (const DealChoice& kind : fifteen.deal_options[0].choices) {
            for (const DealChoice& side : fifteen.deal_options[1].choices) {
                const Level level = level_of(
                    fifteen_text(fmt::format("generator: 2\nseed: s\ndifficulty: {}\n{}\n{}",
                                             difficulty, kind.settings, side.settings)));
                CHECK(name_of(level.puzzle->rating().difficulty) == difficulty);
                CHECK(prove_winnable(level));
            }
        }
    }
}

TEST_CASE("Fifteen's tally counts each finished match under its opponent", "[fifteen]") {
    FifteenState match(FifteenComputer{FifteenStrength::medium, FifteenSide::two}, "");
    const auto tally = FifteenTally::parse("1-0-0 2-3-4 0-0-0 0-0-0 5-6-7");
    CHECK(tally.with(match).text() == tally.text());
    match.lapse();
    CHECK(tally.with(match).text() == "1-0-0 2-3-5 0-0-0 0-0-0 5-6-7");
    for (const char* junk : {"1-2-3", "many", "99999999999999999999"}) {
        CHECK(FifteenTally::parse(junk).text() == FifteenTally{}.text());
    }
}

TEST_CASE("a Fifteen match is right so far until the computer can force a win", "[fifteen]") {
    for (int game = 0; game < 20; ++game) {
        Random random(std::to_string(game));
        FifteenState match(FifteenComputer{FifteenStrength::wacky, FifteenSide::two}, "");
        bool is_right = true;
        while (!match.is_over()) {
            if (match.awaits_move()) {
                match.apply(fifteen_move(random.pick(match.position().empty_cells())), 0s).value();
            } else {
                match.lapse();
            }
            CHECK((is_right || match.is_right_so_far() == false));
            is_right = match.is_right_so_far().value();
        }
        CHECK(is_right == (match.status() == Status::cleared));
    }
}

} // namespace
} // namespace wonderland::test
