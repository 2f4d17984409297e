#include "engine/games/fifteen/state.hpp"
#include "engine/run/proof.hpp"
#include "engine/speedrun/replay.hpp"
#include "support/catch.hpp"
#include "support/fifteen_games.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"
#include "support/solution_json.hpp"

#include <span>
#include <string>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

std::string level_text(std::string_view settings) {
    return fmt::format("game: fifteen\n{}\n", settings);
}

struct Duel : Playthrough {
    explicit Duel(std::string_view settings, std::string seed = "seed")
        : Playthrough(level_of(level_text(settings)), std::move(seed), Instant{}) {}

    [[nodiscard]] const FifteenState& match() const {
        return dynamic_cast<const FifteenState&>(state());
    }
    void wait_until(Millis time) {
        while (const auto lapse = due(Instant{time})) {
            REQUIRE(perform(*lapse));
        }
    }
    bool put(Cell cell, Millis time) {
        wait_until(time);
        return play(fifteen_move(cell), Instant{time}).has_value();
    }
};

std::string ending_of(std::span<const Cell> cells) {
    Duel duel("opponent: human");
    for (const Cell cell : cells) {
        REQUIRE(duel.state().ending().empty());
        REQUIRE(duel.put(cell, 1s));
    }
    CHECK(duel.state().status() == Status::cleared);
    return duel.state().ending();
}

TEST_CASE("Fifteen ends with one of its three messages", "[fifteen]") {
    CHECK(ending_of(fifteen_won_by_one) == "Player One Won!");
    CHECK(ending_of(fifteen_won_by_two) == "Player Two Won!");
    CHECK(ending_of(fifteen_drawn) == "It's a Draw");
}

TEST_CASE("Fifteen's countdown resets on a legal move, and not on a taken cell", "[fifteen]") {
    Duel duel("opponent: human");
    CHECK(duel.state().time_left(0s) == 20s);
    REQUIRE(duel.put({0, 0}, 19'999ms));
    CHECK(duel.state().time_left(19'999ms) == 20s);
    CHECK_FALSE(duel.put({0, 0}, 30s));
    CHECK(duel.state().time_left(30s) == 9999ms);
    CHECK(duel.match().position().next_number() == 2);
}

TEST_CASE("when Fifteen's countdown ends, the other player wins", "[fifteen]") {
    Duel first("opponent: human");
    CHECK_FALSE(first.put({0, 0}, 20s));
    CHECK(first.state().ending() == "Player Two Won!");
    CHECK(first.state().status() == Status::cleared);

    Duel second("opponent: human");
    REQUIRE(second.put({0, 0}, 5s));
    second.wait_until(1h);
    CHECK(second.state().ending() == "Player One Won!");
    CHECK(second.finish().value().time == 25s);

    Duel alone("side: two");
    alone.wait_until(1h);
    CHECK(alone.state().ending() == "Player One Won!");
    CHECK(alone.state().status() == Status::failed);
}

TEST_CASE("a pause stops Fifteen's countdown", "[fifteen]") {
    Duel duel("opponent: human");
    REQUIRE(duel.pause(Instant{19s}));
    REQUIRE(duel.resume(Instant{1h}));
    CHECK(duel.put({0, 0}, 1h + 999ms));
}

TEST_CASE("the computer moves after a think, and nobody can move for it", "[fifteen]") {
    Duel duel("side: two");
    CHECK_FALSE(duel.state().best_move());
    CHECK_FALSE(duel.put({0, 0}, FifteenState::think_time - 1ms));
    CHECK(duel.match().position().placed() == 0);
    duel.wait_until(5s);
    CHECK(duel.match().position().placed() == 1);
    CHECK(duel.state().deadline() == FifteenState::think_time + 20s);
}

TEST_CASE("Fifteen refuses what is not a move, and undo", "[fifteen]") {
    Duel duel("opponent: easy");
    for (const char* move : {"", "put", "put 3 0", "put 0 -1", "put 0 0 1", "drag 0 0"}) {
        CHECK_FALSE(duel.play(move, Instant{}));
    }
    REQUIRE(duel.put({0, 0}, 0s));
    CHECK_FALSE(duel.undo(Instant{}));
    CHECK(duel.match().position().placed() == 1);
}

TEST_CASE("a hint in Fifteen is for one turn, and only against the computer", "[fifteen]") {
    CHECK_FALSE(Duel("opponent: human").hint(Instant{}));
    Duel duel("opponent: hard");
    REQUIRE(duel.hint(Instant{}));
    CHECK_FALSE(duel.hint(Instant{}));
    REQUIRE(duel.put(duel.match().shown_advice().value().cell, 0s));
    CHECK_FALSE(duel.match().shown_advice());
    CHECK_FALSE(duel.hint(Instant{}));
}

TEST_CASE("perfect play passes every setup of Fifteen, and its replay verifies", "[fifteen]") {
    const std::string opponent = GENERATE("easy", "medium", "hard", "human");
    const std::string side = GENERATE("one", "two");
    const Level level = level_of(level_text("opponent: " + opponent + "\nside: " + side));
    CHECK(content_id(level_of(write_level(level))) == content_id(level));

    const Playthrough play = prove_winnable(level, "seed").value();
    Diagnostics diagnostics;
    const auto replay = read_replay(write_replay(replay_of(play, "Ada").value()), diagnostics);
    REQUIRE(replay);
    CHECK(replay->acts == play.history());
}

TEST_CASE("the play's seed decides the computer's moves, for good", "[fifteen]") {
    const auto grid_after = [](std::string_view settings, const std::string& seed) {
        const Playthrough play = prove_winnable(level_of(level_text(settings)), seed).value();
        std::string numbers;
        for (const Cell cell : CellsOf{FifteenPosition::size}) {
            numbers +=
                std::to_string(dynamic_cast<const FifteenState&>(play.state()).position()[cell]);
        }
        return numbers;
    };
    CHECK(grid_after("opponent: easy", "pin") == "416357002");
    CHECK(grid_after("opponent: hard\nside: two", "pin") == "326947851");
    CHECK(grid_after("opponent: easy", "pin") != grid_after("opponent: easy", "needle"));
}

TEST_CASE("a Fifteen level's difficulty is its strength, and its seed tosses for the side",
          "[fifteen]") {
    const auto summary_of = [](std::string_view settings) {
        return level_of(level_text(settings)).puzzle->summary();
    };
    CHECK(summary_of("") == "Medium, you start");
    CHECK(summary_of("difficulty: easy\nside: two") == "Easy, it starts");
    CHECK(summary_of("difficulty: wacky") == "Hard, you start");
    CHECK(summary_of("seed: a") == "Medium, you start");
    CHECK(summary_of("seed: d") == "Medium, it starts");
}

TEST_CASE("a Fifteen level's faults are all reported, each at its place", "[fifteen]") {
    const std::string problems =
        problems_of(level_text("opponent: wizard\nside: 3\nsize: 4x4\ngrid:\n0 0 0"));
    for (const char* place : {"2:11: error", "3:7: error", "4:1: error", "5:1: error"}) {
        CHECK_THAT(problems, mentions(place));
    }
    const std::string idle =
        problems_of(level_text("opponent: human\nside: two\ndifficulty: easy\nmedals: 1 2 3"));
    for (const char* place : {"3:1: warning", "4:1: warning", "5:1: warning"}) {
        CHECK_THAT(idle, mentions(place));
    }
}

TEST_CASE("Fifteen's solution is a game that ends in the draw that it claims", "[fifteen]") {
    Duel duel("opponent: human");
    const auto solution = solution_json(*duel.level().puzzle);
    for (const auto& move : solution["moves"]) {
        CHECK(move["number"] == duel.match().position().next_number());
        REQUIRE(duel.put({move["row"], move["col"]}, 0s));
    }
    CHECK(duel.state().ending() == "It's a Draw");
    CHECK(solution["result"] == "draw");
    CHECK(solution["openings"].size() == 9);
    CHECK_THAT(duel.level().puzzle->solution_text(Colors::off), mentions("Player One: 9 in row"));
}

} // namespace
} // namespace wonderland::test
