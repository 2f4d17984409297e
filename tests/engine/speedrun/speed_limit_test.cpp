#include "engine/base/random.hpp"
#include "engine/base/text.hpp"
#include "engine/run/act_text.hpp"
#include "support/mentions.hpp"
#include "support/sprinter.hpp"
#include "support/temp_folder.hpp"

using namespace wonderland;
using namespace wonderland::test;
using namespace std::chrono_literals;

namespace {

constexpr std::string_view too_fast = "faster than anyone plays";

/// Why a replay is refused, or "verified".
std::string fault_of(std::string_view text) {
    Diagnostics diagnostics;
    return read_replay(text, diagnostics) ? "verified" : diagnostics.first_error().message;
}

/// With each act at `stamp(its index)`, and each split and the time at the stamp before them.
std::string restamped(std::string_view text, const std::function<Millis(int)>& stamp) {
    std::string forged;
    std::string time;
    int acts = 0;
    for (const std::string_view line : split_lines(text)) {
        const auto [word, rest] = cut_word({std::string(line)});
        if (read_act({std::string(line)})) {
            time = format_time(stamp(acts++));
            forged += fmt::format("{} {}\n", time, rest.text);
        } else if (word.text == "split" || word.text == "time") {
            forged += fmt::format("{0} {1} {1}\n", word.text, time);
        } else {
            forged.append(line).append("\n");
        }
    }
    return forged;
}

std::string recorded(const std::string& name) {
    return read_bytes(source_path("tests/fixtures/replays/v1") / (name + ".replay"));
}

Course six_rows() {
    return deal(
        {Category::Kind::level,
         "Rows",
         {level_of("grid:\n123\n456\n789\n012\n345\n678\nfind: 123, 456, 789, 012, 345, 678")}});
}

Level small_square() {
    return level_of("game: latin-square\ngrid:\n....\n..43\n3412\n4321");
}

} // namespace

TEST_CASE("a replay whose moves come faster than anyone plays is refused, in every mode") {
    const std::string name =
        GENERATE("category-clash", "color-drop-endless", "four-colors", "knights-tour",
                 "latin-square", "random-tour", "rush", "zero-hunt");
    CAPTURE(name);
    const auto forged = [&](const std::function<Millis(int)>& stamp) {
        return fault_of(restamped(recorded(name), stamp));
    };
    const auto refused = mentions(std::string(too_fast));
    CHECK_THAT(forged([](int) { return 0ms; }), refused);
    CHECK_THAT(forged([](int act) { return Millis{act + 1}; }), refused);
    CHECK_THAT(forged([](int) { return 2s; }), refused);
    CHECK_THAT(forged([](int act) { return 2s + Millis{act}; }), refused);
    CHECK_THAT(forged([](int act) { return act * 700ms; }), refused);
}

TEST_CASE("the floor is twenty gains a second, of which three may come at once") {
    const std::string text = write_replay(Sprinter(six_rows()).finish().replay());
    const auto at = [&](std::array<int, 6> stamps) {
        return fault_of(restamped(text, [&](int act) { return Millis{stamps.at(act)}; }));
    };
    CHECK(at({50, 100, 150, 200, 250, 300}) == "verified");
    CHECK_THAT(at({49, 100, 150, 200, 250, 300}), mentions("can't be before 0:00.050"));
    CHECK_THAT(at({50, 100, 150, 200, 250, 299}), mentions("can't be before 0:00.300"));
    CHECK(at({900, 900, 900, 1050, 1050, 1050}) == "verified");
    CHECK_THAT(at({900, 900, 900, 1049, 1050, 1050}), mentions("can't be before 0:01.050"));
}

TEST_CASE("the floor starts afresh with each level of a run") {
    std::string text = write_replay(Sprinter().clear({2000, 3000, 4000}).replay());
    text.replace(text.find("0:04.500"), 8, "0:03.000");
    CHECK_THAT(fault_of(text), mentions("can't be before 0:03.050"));
}

TEST_CASE("pauses, hints, undo and idle moves buy no time under the floor") {
    Playthrough play(small_square(), "", Instant{});
    Instant now{};
    while (!play.is_over()) {
        const Move move = play.state().best_move().value().move;
        REQUIRE(play.pause(now));
        now += 1h;
        REQUIRE(play.resume(now));
        play.hint(now);
        REQUIRE(play.play(move, now));
        if (play.undo(now)) {
            REQUIRE(play.redo(now));
        }
        now = play.history().back().at;
    }
    CHECK(play.play_time(now) == 6 * SpeedLimit::per_gain);
}

TEST_CASE("moves that gain nothing, as a held key makes, are never held back") {
    Playthrough play(small_square(), "", Instant{});
    for (Instant now{1s}; now < Instant{2s}; now += 2ms) {
        REQUIRE(play.play(now.time_since_epoch() % 4ms == 0ms ? "put 0 0 1" : "erase 0 0", now));
        REQUIRE(play.history().back().at == now);
    }
}

TEST_CASE("finds that waited out a stall are spread out, and their replay verifies") {
    Sprinter runner(six_rows());
    runner.find(4s);
    const Replay replay = runner.finish(0ms).replay();
    CHECK(replay.attempt.total().game == 4150ms);
    CHECK(fault_of(write_replay(replay)) == "verified");
}

TEST_CASE("whatever stamps a live run is given, its replay verifies") {
    std::vector<Level> levels = small_pack().levels();
    for (const char* text : {"game: latin-square", "game: knights-tour", "game: color-drop",
                             "game: zero-hunt", "game: memory-trail\npace: own"}) {
        levels.push_back(level_of(text));
    }
    const Course course = deal({Category::Kind::pack, "Mixed", levels});
    for (int round = 0; round < 20; ++round) {
        Random random(std::to_string(round));
        Sprinter runner(course);
        while (!runner.run.is_over()) {
            if (random.chance(10)) {
                runner.act(Act::Kind::pause, 0ms).value();
                runner.act(Act::Kind::resume, Millis{random.below(100)}).value();
            }
            runner.find(Millis{random.chance(60) ? 0 : random.below(120)});
        }
        Diagnostics diagnostics;
        const auto read = read_replay(write_replay(runner.replay()), diagnostics);
        REQUIRE(read);
        CHECK(read->attempt == runner.run.attempt());
    }
}

TEST_CASE("a stored replay with the retired mark 'relaxed' verifies, and loses only that mark") {
    const std::string text = recorded("marked-practice");
    REQUIRE_THAT(text, mentions("marks paused hinted relaxed practice"));
    Diagnostics diagnostics;
    CHECK(read_replay(text, diagnostics).value().attempt.marks.text() == "paused hinted practice");
    CHECK(Marks::parse("relaxed") == Marks{});
    CHECK_FALSE(Marks::parse("relaxed sleepy"));
}
