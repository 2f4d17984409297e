#include "engine/games/fill/state.hpp"
#include "engine/run/proof.hpp"
#include "engine/speedrun/replay.hpp"
#include "support/fill_levels.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"
#include "support/property.hpp"

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;
using Kind = Event::Kind;

struct FillPlay : Playthrough {
    explicit FillPlay(std::string_view text) : Playthrough(level_of(text), "", {}) {}

    [[nodiscard]] const FillState& fill() const { return dynamic_cast<const FillState&>(state()); }
    Kind make(const Move& move) { return play(move, {}).value().events.front().kind; }
};

TEST_CASE("an entry that clashes marks both cells until it is erased", "[fill]") {
    FillPlay play(small_square);
    CHECK(play.make("put 0 2 3") == Kind::missed);
    CHECK(play.fill().is_in_conflict({0, 2}));
    CHECK(play.fill().is_in_conflict({0, 0}));
    CHECK_FALSE(play.fill().is_in_conflict({0, 1}));
    CHECK(play.state().progress() == 0);
    CHECK(play.make("erase 0 2") == Kind::moved);
    CHECK_FALSE(play.fill().is_in_conflict({0, 0}));
}

TEST_CASE("a finished line or patch is a find, and a wrong entry that fits is not told", "[fill]") {
    FillPlay square(small_square);
    CHECK(square.make("put 1 3 3") == Kind::found);
    CHECK(square.make("put 2 1 1") == Kind::moved);
    FillPlay painting(small_painting);
    CHECK(painting.make("put 1 2 4") == Kind::moved);
    CHECK(painting.make("put 1 3 3") == Kind::found);
}

TEST_CASE("a move that can't be made changes nothing", "[fill]") {
    FillPlay play(small_painting);
    for (const char* move : {"", "put", "put 0 0 1", "erase 0 0", "mark 0 0 1", "put 0 1 0",
                             "put 0 1 5", "mark 0 1 -1", "mark 0 1 99", "put 4 1 1", "put 0 1",
                             "erase 0 1", "erase 0 1 1", "put 0 1 1 0 1", "paint 0 1 1"}) {
        CAPTURE(move);
        CHECK_FALSE(play.play(move, {}));
    }
    CHECK(play.fill().board() == play.fill().puzzle().givens());
}

TEST_CASE("an entry clears its mark from its rivals, and undo brings it back", "[fill]") {
    FillPlay play(small_square);
    for (const char* move : {"mark 0 3 4", "mark 0 3 1", "mark 2 1 4", "put 0 2 4"}) {
        play.make(move);
    }
    CHECK(play.fill().marks({0, 3}) == FillSet::of(1));
    CHECK(play.fill().marks({2, 1}) == FillSet::of(4));
    REQUIRE(play.undo({}));
    CHECK(play.fill().board()[{0, 2}] == 0);
    CHECK(play.fill().marks({0, 3}).size() == 2);
    REQUIRE(play.redo({}));
    CHECK(play.fill().board()[{0, 2}] == 4);
    play.make("erase 0 3");
    CHECK(play.fill().marks({0, 3}).empty());
}

TEST_CASE(
    "in a stored replay, marking all costs a second for each blank, unless it changes nothing",
    "[fill]") {
    FillPlay play(small_square);
    play.make("mark-all");
    CHECK(fill_members(play.fill().marks({2, 1})) == std::vector{1, 3});
    CHECK_FALSE(play.play("mark-all", {}));
    CHECK(play.penalties() == 8s);
}

TEST_CASE("a hint gives the next entry and the cells that force it", "[fill]") {
    FillPlay play(small_painting);
    REQUIRE(play.hint({}));
    CHECK(play.fill().shown_step()->reason ==
          "The blank in row 1, column 2 touches green, blue and yellow, so it must be red.");
    CHECK(play.fill().shown_step()->evidence == std::vector<Cell>{{0, 2}, {1, 1}, {0, 0}});
    CHECK_FALSE(FillState(play.fill()).hint());
    play.make("mark 0 1 1");
    CHECK(play.fill().shown_step() != nullptr);
    play.make("put 0 1 1");
    CHECK(play.fill().shown_step() == nullptr);
}

TEST_CASE("a hint first points out a wrong entry, and one that clashes before all", "[fill]") {
    FillPlay play(small_square);
    play.make("put 2 1 1");
    REQUIRE(play.hint({}));
    CHECK_THAT(play.fill().shown_step()->reason,
               mentions("1 in row 3, column 2 breaks no rule yet"));
    play.make("put 3 2 2");
    REQUIRE(play.hint({}));
    CHECK(play.fill().shown_step()->entry == FillNote{{3, 2}, 0});
    CHECK_THAT(play.fill().shown_step()->reason, mentions("clashes with the 2 in row 4, column 4"));
}

TEST_CASE("advice names a technique, and stays until its entry is made", "[fill]") {
    FillPlay play(small_square);
    const Advice advice = play.state().advice().value();
    CHECK(advice.where == "Look along column 1.");
    CHECK(advice.area.size() == 4);
    CHECK(advice.technique == "naked single");
    CHECK(advice.how == "column 1 has one blank left. Which number is missing?");
    for (const char* move : {"mark 2 0 1", "put 1 3 3"}) {
        play.make(move);
        CHECK(play.state().advice() == advice);
    }
    play.make("put 2 0 1");
    CHECK(play.state().advice() != advice);
}

TEST_CASE("a check tells of a wrong entry that fits, and advice leads to it", "[fill]") {
    FillPlay play(small_square);
    CHECK(play.state().is_right_so_far() == true);
    play.make("put 2 1 1");
    CHECK(play.state().is_right_so_far() == false);
    CHECK(play.state().advice()->where == "There is a mistake in row 3.");
    CHECK(play.state().advice()->cells == std::vector<Cell>{{2, 1}});
    play.make("put 2 1 3");
    CHECK(play.state().is_right_so_far() == true);
}

TEST_CASE("a Latin square that breaks a sign or a cage is no win", "[fill]") {
    for (const std::string_view text : {small_unequal, small_cages}) {
        FillPlay play(text);
        CHECK(play.state().advice()->technique ==
              (text == small_cages ? "last in cage" : "sign limit"));
        play.make("put 0 0 2");
        CHECK(play.make("put 0 1 1") == Kind::missed);
        play.make("put 1 0 1");
        play.make("put 1 1 2");
        CHECK_FALSE(play.is_over());
        REQUIRE(play.hint({}));
        CHECK_THAT(
            play.fill().shown_step()->reason,
            mentions(text == small_cages ? "keeps its cage from making 6×" : "breaks a sign"));
    }
}

TEST_CASE("any cell of a region paints it, and regions clash across a border", "[fill]") {
    FillPlay play(small_map);
    CHECK_FALSE(play.play("put 3 3 1", {}));
    CHECK(play.make("put 2 2 1") == Kind::missed);
    play.make("put 1 1 4");
    CHECK(play.state().advice()->area.size() == 14);
    play.make("put 3 2 1");
    CHECK(play.state().status() == Status::cleared);
}

TEST_CASE("automatic marks follow the board, and crossing one out is free", "[fill]") {
    FillPlay play(small_square);
    CHECK(fill_members(play.fill().automatic_marks({2, 1})) == std::vector{1, 3});
    play.make(fill_strike_move({{2, 1}, 3}));
    CHECK(fill_members(play.fill().automatic_marks({2, 1})) == std::vector{1});
    CHECK_FALSE(play.play("strike 2 1 4", {}));
    play.make("erase 2 1");
    play.make("put 3 1 1");
    CHECK(fill_members(play.fill().automatic_marks({2, 1})) == std::vector{3});
    CHECK(play.penalties() == 0s);
}

TEST_CASE("from any position, hints and best moves both lead to the win", "[fill]") {
    holds_always([] {
        FillPlay play(any_of<std::string_view>(
            {small_square, small_painting, small_map, small_unequal, small_cages}));
        const bool by_hints = any_int(0, 1) == 1;
        for (int left = any_int(0, 30); left > 0; --left) {
            const FillNote note{{any_int(0, 3), any_int(0, 3)}, any_int(0, 4)};
            play.play(any_int(0, 3) == 0 ? fill_mark_move(note) : fill_put_move(note), {});
        }
        for (int left = 2 * play.fill().puzzle().blank_count(); left > 0 && !play.is_over();
             --left) {
            RC_ASSERT(play.hint({}).has_value());
            play.make(by_hints ? fill_put_move(*play.fill().shown_step()->entry)
                               : play.state().best_move()->move);
        }
        RC_ASSERT(play.state().status() == Status::cleared);
        RC_ASSERT(play.state().progress() == 1);
    });
}

TEST_CASE("a filling play with marks, a hint and an undo survives as a replay", "[fill]") {
    for (const std::string_view text : {small_square, small_painting}) {
        FillPlay play(text);
        Instant now{};
        REQUIRE(play.play("mark-all", now += 1s));
        REQUIRE(play.play("put 1 3 1", now += 1s));
        REQUIRE(play.undo(now += 1s));
        REQUIRE(play.hint(now += 1s));
        while (!play.is_over()) {
            REQUIRE(play.play(play.state().best_move()->move, now += 1s));
        }
        const Replay written = replay_of(play, "Ada").value();
        Diagnostics diagnostics;
        const auto read = read_replay(write_replay(written), diagnostics);
        REQUIRE(read);
        CHECK(read->acts == written.acts);
        CHECK(read->attempt.total().game == play.finish()->time);
    }
}

} // namespace
} // namespace wonderland::test
