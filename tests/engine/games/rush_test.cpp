#include "engine/base/digest.hpp"
#include "engine/base/text.hpp"
#include "engine/games/search/board_text.hpp"
#include "engine/run/proof.hpp"
#include "engine/speedrun/replay.hpp"
#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"
#include "support/rush_player.hpp"
#include "support/solution_json.hpp"
#include "support/temp_folder.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

constexpr std::array shipped{"01-kiddie-coaster", "02-the-big-rush", "03-wacky-whirlwind"};

Level shipped_level(const std::string& name) {
    return level_of(read_bytes(source_path("levels/rush/1-rush-hour") / (name + ".txt")));
}

/// With 30 s on the clock, 4 s for a find, 2 s for a miss and 4 s for the combo.
struct Rusher {
    explicit Rusher(const std::string& settings = "")
        : play(level_of("game: rush\n" + settings), "test", Instant{}) {}

    [[nodiscard]] const RushState& state() const { return rush_of(play); }
    [[nodiscard]] Millis left() const { return state().time_left(play.play_time(now)).value(); }
    [[nodiscard]] int board() const { return state().board()->round.number; }

    Outcome make(const Move& move, Millis after) {
        now += after;
        return play.play(move, now).value();
    }
    Outcome find(Millis after = 0s) { return make(state().best_move().value().move, after); }
    Outcome miss(Millis after = 0s) { return make(rush_miss(state()), after); }
    void reach(int number) {
        while (board() < number) {
            find();
        }
    }

    Playthrough play;
    Instant now;
};

TEST_CASE("an idle run of Rush ends when its clock does", "[rush]") {
    Rusher idle;
    CHECK_FALSE(idle.play.due(Instant{29'999ms}));
    idle.play.perform(idle.play.due(Instant{1min}).value()).value();
    CHECK(idle.play.finish() == Finish{.cleared = false, .time = 30s, .score = 0});
    CHECK(idle.state().ending() == "Time's up");
    CHECK(idle.state().board()->search.shown_hint());
}

TEST_CASE("Rush has no hints, no undo and no relaxed twin", "[rush]") {
    Rusher rusher;
    rusher.find();
    CHECK_FALSE(rusher.play.hint(rusher.now));
    CHECK_FALSE(rusher.play.undo(rusher.now));
    CHECK_FALSE(rusher.play.level().relaxed());
}

TEST_CASE("a find in Rush adds time and points, and keeps its topic", "[rush]") {
    Rusher rusher;
    const Move move = rusher.state().best_move().value().move;
    rusher.make(move, 10s);
    CHECK(rusher.left() == 24s);
    CHECK(rusher.state().score() == 50);
    CHECK(rusher.play.tries().at(0).topic == name_of(line_of(move).value().direction));

    SECTION("and finding it again neither pays nor costs") {
        CHECK(rusher.make(move, 0s).events.at(0).kind == Event::Kind::repeated);
        CHECK(rusher.left() == 24s);
        CHECK(rusher.state().score() == 50);
        CHECK(rusher.state().multiplier(10s) == 2);
    }
}

TEST_CASE("quick finds build a combo, which a wait or a miss ends", "[rush]") {
    Rusher rusher;
    rusher.find(1s);
    SECTION("just in time") {
        CHECK(rusher.find(3999ms).events.back() == Event{Event::Kind::combo, 2});
        CHECK(rusher.state().score() == 150);
    }
    SECTION("just too late") {
        CHECK(rusher.find(4s).events.size() == 1);
        CHECK(rusher.state().score() == 100);
    }
    SECTION("after a miss") {
        rusher.miss();
        CHECK(rusher.find().events.size() == 1);
        CHECK(rusher.state().score() == 100);
    }
    SECTION("across boards, up to a limit") {
        rusher.reach(6);
        CHECK(rusher.state().multiplier(1s) == RushState::top_multiplier);
        CHECK(rusher.left() == 60s);
    }
}

TEST_CASE("a miss in Rush comes off the clock, and can end the run", "[rush]") {
    Rusher rusher;
    rusher.miss(1s);
    CHECK(rusher.left() == 27s);
    CHECK(rusher.miss(26s).events.back().kind == Event::Kind::failed);
    CHECK(rusher.left() == 0s);
    CHECK(rusher.play.finish().value().time == 27s);
}

TEST_CASE("a move that Rush refuses changes nothing", "[rush]") {
    Rusher rusher;
    for (const char* move : {"", "peek", "spot 0 0", "drag 0 0 1 2", "drag 0 0 9 9"}) {
        CHECK_FALSE(rusher.play.play(move, rusher.now));
    }
    CHECK(rusher.left() == 30s);
}

TEST_CASE("the last find of a board deals the next, with time to read a new twist", "[rush]") {
    Rusher rusher;
    rusher.find(5s);
    rusher.find(5s);
    rusher.find(5s);
    CHECK(rusher.board() == 2);
    CHECK(rusher.state().score() == 3 * 50 + RushState::points_per_board);
    CHECK(rusher.left() == 30s - 15s + 4 * 4s + RushState::reading_time);
}

TEST_CASE("a flash starts with its board, and another look costs time but no combo", "[rush]") {
    Rusher rusher("twists: flash");
    rusher.find(20s);
    rusher.reach(2);
    CHECK_FALSE(rusher.play.play(peek_move(), rusher.now + 3999ms));
    const Millis before = rusher.left();
    rusher.make(peek_move(), 4s);
    CHECK(rusher.left() == before - 4s - 2s);
    CHECK(rusher.state().multiplier(24s) == 4);
    CHECK(rusher.play.penalties() == 0s);
}

TEST_CASE("each twist first comes alone, in the level's order", "[rush]") {
    const int every = GENERATE(1, 2, 5);
    const RushRules rules =
        puzzle_of<RushPuzzle>(
            fmt::format("game: rush\ntwists: clues spot flash\ntwist-every: {}", every))
            .rules;
    std::vector<RushTwist> met;
    for (int number = 1; number < 60; ++number) {
        const RushRound round = rush_round(rules, "seed", number);
        CHECK(round.twists.empty() == (number == 1 || number % every != 0));
        CHECK_FALSE((round.has(RushTwist::flash) && round.has(RushTwist::clues)));
        if (round.has_new_twist) {
            met.insert(met.end(), round.twists.begin(), round.twists.end());
        }
        CHECK((round.twists.size() < 2 || met == rules.twists));
    }
    CHECK(met == rules.twists);
}

TEST_CASE("every board of Rush hides each target once, and its clues add up", "[rush]") {
    for (auto side = rush_sides.low; side <= rush_sides.high; ++side) {
        const RushRules rules =
            puzzle_of<RushPuzzle>(
                fmt::format("game: rush\nsize: {}\ngrow-every: 20\ntwist-every: 1", side))
                .rules;
        for (int deal = 0; deal < 100; ++deal) {
            const std::string seed = std::to_string(deal / 20);
            const RushRound round = rush_round(rules, seed, deal % 20 + 1);
            const SearchPuzzle puzzle = deal_rush_board(round, seed);
            CAPTURE(side, seed, round.number);
            REQUIRE(count_of(puzzle.targets) == round.targets);
            for (const auto& places : find_all(puzzle.board, series_of(puzzle.targets))) {
                REQUIRE(places.size() == 1);
            }
            Diagnostics diagnostics;
            puzzle.check(diagnostics);
            REQUIRE_FALSE(diagnostics.has_errors());
            if (round.has(RushTwist::clues)) {
                const auto words = split(puzzle.targets.front().clue, " ");
                const auto term = parse_integer(words.at(2)).value() * (words[1] == "+" ? 1 : -1);
                CHECK(parse_integer(words[0]).value() + term ==
                      parse_integer(puzzle.targets.front().text));
            }
        }
    }
}

TEST_CASE("a seed gives the same boards of Rush for good", "[rush]") {
    const RushRules rules = puzzle_of<RushPuzzle>("game: rush").rules;
    const SearchPuzzle first = deal_rush_board(rush_round(rules, "pin", 1), "pin");
    CHECK(join(write_board(first.board, first.alphabet), "/") ==
          "9 7 2 4 1/7 7 3 9 6/9 4 1 3 4/9 3 0 1 5/7 8 6 9 0");
    Writer writer;
    for (int number = 1; number <= 40; ++number) {
        const RushRound round = rush_round(rules, "pin", number);
        deal_rush_board(round, "pin").write(writer);
        writer.comment(
            fmt::format("{} {} {}", round.points, round.bonus.count(), round.combo.count()));
    }
    CHECK(digest(writer.text()) == "b46f3fd9c5afa25fe9b6423963739e37");
}

TEST_CASE("a replay of Rush gives its score again", "[rush]") {
    const Playthrough play = rush_at_pace(shipped_level(shipped[2]), 60, "again");
    Diagnostics diagnostics;
    const auto replay = read_replay(write_replay(replay_of(play, "Ada").value()), diagnostics);
    CHECK(replay.value().score() == play.state().score());
}

TEST_CASE("a recorded run of Rush verifies for good", "[rush]") {
    Diagnostics diagnostics;
    const auto replay =
        read_replay(read_bytes(source_path("tests/fixtures/replays/v1/rush.replay")), diagnostics);
    CHECK(replay.value().score() == 23620);
}

TEST_CASE("even a machine runs out of boards", "[rush]") {
    Rusher rusher("twists: none");
    while (!rusher.play.is_over()) {
        rusher.find();
    }
    CHECK(rusher.board() == rush_last_board);
    CHECK(rusher.state().ending() == "No boards left");
}

TEST_CASE("model players last a few minutes, and the quicker score more", "[rush]") {
    for (const char* name : shipped) {
        int slower_score = 0;
        for (const int pace : {200, 100, 50, 25}) {
            CAPTURE(name, pace);
            const RushMedians runs = simulate_rush(shipped_level(name), pace, 3);
            CHECK(runs.time > 30s);
            CHECK(runs.longest < 9min);
            CHECK(runs.score > slower_score * 3 / 2);
            slower_score = runs.score;
        }
    }
}

TEST_CASE("a level of Rush reads back the same, and perfect play survives it", "[rush]") {
    const std::string settings =
        GENERATE("", "seed: x\ndifficulty: wacky", "twists: none",
                 "clock: 5\nbonus: 0.1\npenalty: 600\ncombo: 1\nsize: 12\ngrow-every: 1");
    const Level level = level_of("game: rush\n" + settings);
    CHECK(problems_of(write_level(level)).empty());
    CHECK(content_id(level_of(write_level(level))) == content_id(level));
    CHECK(prove_winnable(level).has_value());
}

TEST_CASE("each difficulty of Rush is rated as itself, and scores less than the last", "[rush]") {
    int easier_score = 1'000'000;
    for (const std::string_view name : difficulty_names) {
        const Level level = level_of(fmt::format("game: rush\ndifficulty: {}", name));
        CHECK(name_of(level.puzzle->rating().difficulty) == name);
        const int score = simulate_rush(level, 100, 15).score;
        CHECK(score < easier_score);
        easier_score = score;
    }
}

TEST_CASE("solving Rush tells how its boards climb", "[rush]") {
    const Level level = level_of("game: rush");
    const auto boards = solution_json(*level.puzzle)["boards"];
    CHECK(boards[0]["side"] == 5);
    CHECK(boards[1]["twists"][0] == "shapes");
    CHECK(boards[18]["side"] == 12);
    CHECK(boards[18]["bonus_ms"] < boards[0]["bonus_ms"]);
    CHECK_THAT(level.puzzle->solution_text(Colors::off), mentions("swap-around"));
}

TEST_CASE("all the mistakes in a level of Rush are reported at once", "[rush]") {
    const std::string problems =
        problems_of("game: rush\nclock: 0\nsize: 5x6\ntwists: none spot\nmedals: 1 2 3\nbonsu: 1");
    CHECK_THAT(problems, mentions("2:8: error: 'clock' takes from 5 to 600"));
    CHECK_THAT(problems, mentions("a square from 5x5 to 12x12, not 5x6"));
    CHECK_THAT(problems, mentions("and also 'none'"));
    CHECK_THAT(problems, mentions("warning: 'medals' does nothing"));
    CHECK_THAT(problems, mentions("'bonus'"));
    CHECK_THAT(problems_of("game: rush\ntwists: none\ntwist-every: 2"), mentions("does nothing"));
}

} // namespace
} // namespace wonderland::test
