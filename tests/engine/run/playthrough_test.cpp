#include "engine/games/memory_trail/state.hpp"
#include "engine/run/proof.hpp"
#include "support/level_text.hpp"
#include "support/property.hpp"

using namespace wonderland;
using namespace wonderland::test;
using namespace std::chrono_literals;

namespace {

constexpr Instant start{500h};
const std::string two_rows = "grid:\n123\n456\nfind: 123, 456\n";

} // namespace

TEST_CASE("the time runs from the start to the last move, and then stays stopped") {
    Playthrough play(level_of(two_rows), "", start);
    play.play("drag 0 0 0 2", start + 1s).value();
    CHECK(play.time(start + 1234ms) == 1234ms);
    CHECK_FALSE(play.finish().has_value());
    CHECK(play.play("drag 1 0 1 2", start + 2345ms)->events.back().kind == Event::Kind::cleared);
    CHECK_FALSE(play.pause(start + 3s).has_value());
    CHECK_FALSE(play.resume(start + 3s).has_value());
    CHECK(play.time(start + 1h) == 2345ms);
    CHECK(play.finish() == Finish{.cleared = true, .time = 2345ms});
}

TEST_CASE("a pause stops the clock and allows nothing but resuming") {
    Playthrough play(level_of(two_rows), "", start);
    CHECK_FALSE(play.resume(start).has_value());
    play.pause(start + 2s).value();
    CHECK_FALSE(play.play("drag 0 0 0 2", start + 3s).has_value());
    CHECK_FALSE(play.hint(start + 3s).has_value());
    CHECK_FALSE(play.pause(start + 3s).has_value());
    CHECK(play.time(start + 1min) == 2s);
    play.resume(start + 1min).value();
    CHECK(play.time(start + 61s) == 3s);
    CHECK(play.history().size() == 2);
}

TEST_CASE("a stamp from the past never turns the clock back") {
    Playthrough play(level_of(two_rows), "", start);
    play.play("drag 0 0 0 2", start + 5s).value();
    play.play("drag 1 0 1 2", start - 5s).value();
    CHECK(play.finish()->time == 5s);
}

TEST_CASE("a penalty adds to the timer and not to the game's own time") {
    Playthrough play(level_of(two_rows + "spot: yes\npenalty: 4"), "", start);
    play.play("spot 1 1", start + 1s).value();
    CHECK(play.time(start + 2s) == 6s);
    CHECK(play.play_time(start + 2s) == 2s);
}

TEST_CASE("a hint marks the play as assisted, unless there was none to give") {
    Playthrough search(level_of(two_rows), "", start);
    CHECK(search.hint(start)->events.at(0).kind == Event::Kind::hinted);
    CHECK(search.is_assisted());
    Playthrough trail(level_of("trail: 1 2 3\nrounds: endless"), "", start);
    CHECK_FALSE(trail.hint(start).has_value());
    CHECK_FALSE(trail.is_assisted());
}

TEST_CASE("pausing neither skips a trail nor shows it again") {
    Playthrough play(level_of("trail: 1 2 3\npace: 1\nshow: all\nlives: 1"), "", start);
    play.pause(start + 2500ms).value();
    play.resume(start + 1h).value();
    const auto& state = dynamic_cast<const TrailState&>(play.state());
    CHECK(state.face(0, play.play_time(start + 1h)) == TrailState::Face::vanished);
    CHECK_FALSE(play.play("answer 9", start + 1h).has_value());
    CHECK(play.play("answer 9", start + 1h + 5s)->events.back().kind == Event::Kind::failed);
    CHECK(play.finish() == Finish{.cleared = false, .time = 7500ms, .score = 0});
}

TEST_CASE("a play's history, made again, comes to the same finish") {
    holds_always([] {
        const Level level = level_of(any_of<std::string>(
            {"size: 6\nswap-around: yes", "size: 6\nspot: yes\nflash: 1", "game: memory-trail"}));
        Playthrough play(level, std::to_string(any_int(0, 99)), start);
        Instant now = start;
        for (int count = any_int(0, 40); count > 0; --count) {
            const auto best = play.state().best_move().value_or(PlannedMove{}).move;
            now += Millis{any_int(-500, 6000)};
            std::ignore = play.perform(
                {static_cast<Act::Kind>(std::max(any_int(-3, 3), 0)), now,
                 any_of<Move>({best, "spot 0 0", "drag 0 0 0 1", "peek", "answer 1"})});
        }
        std::ignore = play.resume(now);
        while (!play.is_over()) {
            play.play(play.state().best_move()->move, now += 1min).value();
        }
        Playthrough again(level, play.seed(), start);
        for (const Act& act : play.history()) {
            again.perform(act).value();
        }
        return again.finish() == play.finish() && again.history() == play.history();
    });
}

TEST_CASE("the proof wins a level through its moves, and fails where a target is absent") {
    for (const char* text :
         {"size: 5x9\nswap-around: yes\nspot: yes", "game: word-search\nflash: 1",
          "game: memory-trail\ndifficulty: wacky\nnumbers: -50..50"}) {
        CHECK(prove_winnable(level_of(text)).value().finish()->cleared);
    }
    CHECK(prove_winnable(level_of("game: memory-trail\nrounds: endless")).has_value());
    CHECK_FALSE(prove_winnable(level_of(two_rows + "999")).has_value());
}

TEST_CASE("undo and redo walk the moves, give back no time, and a new move ends the redoing") {
    Playthrough play(level_of("game: latin-square\nseed: undo\n"), "", start);
    CHECK_FALSE(play.undo(start));
    std::vector<double> progress{play.state().progress()};
    for (int move = 1; move <= 3; ++move) {
        play.play(play.state().best_move()->move, start + move * 1s).value();
        progress.push_back(play.state().progress());
    }
    for (int back = 2; back >= 0; --back) {
        play.undo(start + 4s).value();
        CHECK(play.state().progress() == progress[back]);
    }
    play.redo(start + 5s).value();
    CHECK(play.state().progress() == progress[1]);
    play.play(play.state().best_move()->move, start + 6s).value();
    CHECK_FALSE(play.redo(start + 7s));
    CHECK(play.time(start + 7s) == 7s);

    Playthrough search(level_of(two_rows), "", start);
    search.play("drag 0 0 0 2", start).value();
    CHECK_FALSE(search.undo(start));
}

TEST_CASE("a deadline lapses at its very millisecond, waits out a pause, and can't be forged") {
    Playthrough play(level_of("game: fifteen\nopponent: human\n"), "", start);
    play.pause(start + 5s).value();
    CHECK_FALSE(play.due(start + 1h));
    play.resume(start + 65s).value();
    CHECK_FALSE(play.due(start + 80s - 1ms));
    CHECK(play.due(start + 1h) == Act{Act::Kind::lapse, start + 80s});

    CHECK_FALSE(play.perform({Act::Kind::lapse, start + 79s}));
    CHECK_FALSE(play.perform({Act::Kind::lapse, start + 81s}));
    CHECK_FALSE(play.play(play.state().best_move()->move, start + 80s));
    CHECK_FALSE(play.pause(start + 80s));
    play.perform(*play.due(start + 1h)).value();
    CHECK(play.state().ending() == "Player Two Won!");
    CHECK(play.finish()->time == 20s);
}
