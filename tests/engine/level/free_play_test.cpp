#include "engine/games/registry.hpp"
#include "engine/player/statistics.hpp"
#include "engine/run/playthrough.hpp"
#include "engine/speedrun/board_code.hpp"
#include "engine/speedrun/run.hpp"
#include "support/catch.hpp"
#include "support/level_text.hpp"

#include <set>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view square = "game: latin-square\ndifficulty: easy\nseed: 1\n";

Instant at(Millis time) {
    return Instant{time};
}

TEST_CASE("every choice of free play has a code and a record of its own") {
    std::set<std::string> ids;
    for (const Game* game : all_games()) {
        for (std::size_t option = 0; option < game->deal_options.size(); ++option) {
            for (int place = 1; place <= count_of(game->deal_options[option].choices); ++place) {
                BoardKind kind{game, Difficulty::hard};
                kind.choices[option] = place;
                CAPTURE(kind.text());
                CHECK(ids.insert(kind.id()).second);
                const auto read = read_board_code(board_code({kind, "0badc0de"}));
                REQUIRE(read);
                CHECK((read->kind == kind));
                CHECK(read->seed == "0badc0de");
            }
        }
    }
    CHECK_FALSE(ids.empty());
    CHECK_FALSE(BoardKind::parse("latin-square.hard.no-such-choice"));
}

TEST_CASE("every timed game deals the difficulty that free play asks for") {
    for (const Game* game : all_games()) {
        for (const int difficulty : {0, 1, 2, 3}) {
            const BoardKind kind{game, static_cast<Difficulty>(difficulty)};
            CAPTURE(kind.text());
            const auto level = FreeBoard{kind, "any"}.deal();
            REQUIRE(level);
            CHECK((!level->puzzle->is_timed() ||
                   level->puzzle->rating().difficulty == kind.difficulty));
        }
    }
}

TEST_CASE("every technique has a level to practice it") {
    for (const Game* game : all_games()) {
        for (const std::string_view technique : game->techniques) {
            CAPTURE(game->id, technique);
            CHECK(drill_on(*game, technique, "any").game == game);
        }
    }
}

TEST_CASE("two steps of a hint cost time, and only the third costs the medal") {
    Playthrough play(level_of(square), "", at(0s));
    for (const int step : {1, 2}) {
        REQUIRE(play.next_help() == Act::Kind::nudge);
        REQUIRE(play.perform({Act::Kind::nudge, at(1s)}));
        CHECK(play.advice_steps() == step);
        CHECK(play.time(at(1s)) == 1s + step * help::nudge_cost);
    }
    CHECK(play.techniques_told().size() == 1);
    CHECK_FALSE(play.is_assisted());
    REQUIRE(play.next_help() == Act::Kind::hint);
    REQUIRE(play.hint(at(1s)));
    CHECK(play.is_assisted());

    REQUIRE(play.play(play.state().best_move().value().move, at(2s)));
    REQUIRE(play.perform({Act::Kind::check, at(2s)}));
    CHECK(play.checked() == true);
}

TEST_CASE("the timer waits for advice to be read, until the next act and not for long") {
    Playthrough play(level_of(square), "", at(0s));
    REQUIRE(play.perform({Act::Kind::nudge, at(1s)}));
    CHECK(play.time(at(1s + help::advice_reading)) == 1s + help::nudge_cost);
    CHECK(play.time(at(3s + help::advice_reading)) == 3s + help::nudge_cost);
    REQUIRE(play.play(play.state().best_move().value().move, at(4s)));
    CHECK(play.time(at(5s)) == 2s + help::nudge_cost);
}

TEST_CASE("advice that was foreseen and not taken doesn't outlast a move") {
    Playthrough play(level_of("grid:\n123\n456\nfind: 123, 456\n"), "", at(0s));
    const auto first = play.state().advice();
    REQUIRE(play.next_help() == Act::Kind::nudge);
    REQUIRE(play.play(play.state().best_move().value().move, at(1s)));
    REQUIRE(play.perform({Act::Kind::nudge, at(2s)}));
    CHECK(play.advice() == play.state().advice());
    CHECK(play.advice() != first);
}

TEST_CASE("the timer waits for a tutorial once, and never in a run") {
    CHECK_FALSE(Playthrough(level_of(square), "", at(0s)).perform({Act::Kind::read, at(0s)}));
    const Level tutorial = level_of("tutorial: yes\n" + std::string(square));
    Playthrough play(tutorial, "", at(0s));
    REQUIRE(play.perform({Act::Kind::read, at(0s)}));
    REQUIRE(play.perform({Act::Kind::read, at(20s)}));
    CHECK(play.time(at(25s)) == 5s);

    Run run(deal(Category(Category::Kind::level, "One", {tutorial})), {.countdown = 0s}, at(0s));
    CHECK_FALSE(run.perform({Act::Kind::read, at(1s)}));
}

} // namespace
} // namespace wonderland::test
