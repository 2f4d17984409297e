#include "engine/base/text.hpp"
#include "engine/run/proof.hpp"
#include "engine/speedrun/ghost.hpp"
#include "engine/speedrun/playback.hpp"
#include "support/mentions.hpp"
#include "support/sprinter.hpp"
#include "support/temp_folder.hpp"

using namespace wonderland;
using namespace wonderland::test;
using namespace std::chrono_literals;

namespace {

/// `line:column: message`, or "verified" and the time.
std::string verdict(std::string_view text) {
    Diagnostics diagnostics;
    if (const auto replay = read_replay(text, diagnostics)) {
        return "verified " + format_time(replay->attempt.total().game);
    }
    const Diagnostic& error = diagnostics.first_error();
    return fmt::format("{}:{}: {}", error.at.line, error.at.column, error.message);
}

std::string edited(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

Replay plain_replay() {
    return Sprinter().clear({2000, 3000, 4000}).replay();
}

} // namespace

TEST_CASE("a replay reads back as the run that it was written from") {
    Sprinter runner(deal(small_pack().with(Boards::random), "seed"), {.practice_from = 1});
    REQUIRE(runner.act(Act::Kind::hint, 5ms));
    const Replay written = runner.finish().replay();
    Diagnostics diagnostics;
    const Replay read = read_replay(write_replay(written), diagnostics).value();
    CHECK(read.attempt == written.attempt);
    CHECK(read.acts == written.acts);
    CHECK(write_replay(read) == write_replay(written));
}

TEST_CASE("recorded replays verify for good") {
    const auto recorded = [](const std::string& name) {
        return verdict(read_bytes(source_path("tests/fixtures/replays/v1") / (name + ".replay")));
    };
    CHECK(recorded("set-pack") == "verified 0:10.368");
    CHECK(recorded("random-tour") == "verified 1:26.798");
    CHECK(recorded("daily") == "verified 0:45.501");
    CHECK(recorded("marked-practice") == "verified 0:09.250");
    CHECK(recorded("casual-trail") == "verified 0:43.200");
}

TEST_CASE("a replay that is cut off anywhere is refused") {
    const std::string text = write_replay(plain_replay());
    CHECK(verdict(text) == "verified 0:09.000");
    for (std::size_t length = 0; length + 1 < text.size(); ++length) {
        CHECK_THAT(verdict(text.substr(0, length)),
                   mentions(length < 17 ? "not a replay" : "cut off"));
    }
}

TEST_CASE("a replay that doesn't add up is refused, with the place and the cause") {
    const std::string text = write_replay(plain_replay());
    const auto after = [&](std::string_view from, std::string_view to) {
        return verdict(edited(text, from, to));
    };
    CHECK_THAT(after("replay 1", "replay 2"), mentions("1:19: this replay is of version 2"));
    CHECK_THAT(after("rules 1", "rules 2"), mentions("version 2 of the rules"));
    CHECK_THAT(after("drag 0 0 0 2", "drag 0 0 0 9"), mentions("illegal move"));
    CHECK_THAT(after("drag 0 0 0 2", "drag 0 0 0 1"), mentions("don't clear level 1"));
    CHECK_THAT(after("0:02.000 move", "0:00.999 move"), mentions("time runs backward"));
    CHECK_THAT(after("0:04.500 move", "0:02.999 move"), mentions("has not started"));
    CHECK_THAT(after("split 0:02.000", "split 0:01.999"), mentions(":7: the claimed game time"));
    CHECK_THAT(after("time 0:09.000", "time 0:08.000"), mentions("the moves give 0:09.000"));
    CHECK_THAT(after("| 5 6 7 8", "| 4 6 7 8"), mentions("6:6: these boards aren't those of"));
    CHECK_THAT(after("| 5 6 7 8", "| 5 6 ? 8"), mentions(":7: "));
    CHECK_THAT(after("category Small", "category Big"), mentions("claimed category"));
    CHECK_THAT(after("seed\n", "seed 1\n"), mentions("can't come from the seed"));
    CHECK_THAT(after("from 1", "from 2"), mentions("can't start from level 2"));
    CHECK_THAT(after("0:01.000 move", "0:00.500 hint\n0:01.000 move"), mentions("claimed marks"));
    CHECK_THAT(after("\nend\n", "\nend\nend\n"), mentions("nothing belongs after"));
}

TEST_CASE("boards that aren't those of the claimed seed or date are refused") {
    const Course random = deal(small_pack().with(Boards::random), "one");
    CHECK_THAT(
        verdict(edited(write_replay(Sprinter(random).finish().replay()), "seed one", "seed two")),
        mentions("the claimed seed, 'two'"));
    const Category forged(Category::Kind::daily, "2026-03-09", small_pack().levels());
    CHECK_THAT(verdict(write_replay(Sprinter(deal(forged)).finish().replay())),
               mentions("claimed category"));
}

TEST_CASE("a replay that loses any one line is refused, unless it is a title or a default") {
    const std::string text = write_replay(plain_replay());
    for (std::size_t start = 0; start < text.size(); start = text.find('\n', start) + 1) {
        const std::string line = text.substr(start, text.find('\n', start) + 1 - start);
        CAPTURE(line);
        const bool is_idle = line == "\n" || line.starts_with("| title") ||
                             line.starts_with("| game") || line.starts_with("| format");
        CHECK(verdict(std::string(text).erase(start, line.size())).starts_with("verified") ==
              is_idle);
    }
}

TEST_CASE("names with line breaks in them can't add lines to a replay") {
    Sprinter runner(deal(small_pack("a\nend").with(Boards::random), " b\r\nc "));
    CHECK(verdict(write_replay(replay_of(runner.finish(1s).run, "d\ne").value())) ==
          "verified 0:06.000");
}

TEST_CASE("a key held through a pause leaves the replay and the score in agreement") {
    Sprinter runner;
    REQUIRE(runner.act(Act::Kind::pause, 1s));
    CHECK_FALSE(runner.act(Act::Kind::move, 10ms, "drag 0 0 0 2"));
    REQUIRE(runner.act(Act::Kind::resume, 3s));
    // Its release is stamped within the pause, and arrives after it.
    REQUIRE(runner.run.perform({Act::Kind::move, runner.now - 1s, "drag 0 0 0 2"}));
    const Replay replay = runner.finish(1s).replay();
    CHECK(replay.attempt.total().game == 6s);
    CHECK(verdict(write_replay(replay)) == "verified 0:06.000");
}

TEST_CASE("an ordinary play's replay verifies to the same millisecond") {
    const Playthrough play = prove_winnable(level_of("game: memory-trail"), "chance").value();
    CHECK(verdict(write_replay(replay_of(play, "").value())) ==
          "verified " + format_time(play.finish()->time));
    CHECK_FALSE(replay_of(Playthrough(play.level(), "", Instant{}), ""));
}

TEST_CASE("playback reports what to animate, and when the board is another") {
    Playback playback(plain_replay());
    CHECK(playback.length() == 11s);
    CHECK(playback.seek(999ms).steps.empty());
    Playback::Change change = playback.seek(2500ms);
    CHECK_FALSE(change.new_board);
    REQUIRE(change.steps.size() == 2);
    CHECK(change.steps[1].outcome.events.back().kind == Event::Kind::cleared);

    change = playback.seek(9s);
    CHECK(change.new_board);
    CHECK(change.steps.size() == 1);
    CHECK(playback.play().level().title == "Three");
    CHECK(playback.seek(1500ms).new_board);
    CHECK(playback.play().state().progress() == 0.5);
    CHECK(playback.run().time(playback.now()).game == 1500ms);
}

TEST_CASE("restarting a replay, from anywhere and however often, keeps it in step") {
    const Category trails(Category::Kind::level, "Trails", {level_of("game: memory-trail")});
    Playback playback(Sprinter(deal(trails)).finish().replay());
    for (const Millis turning_point : {0s, 9s, 20s, 3600s}) {
        playback.seek(turning_point);
        playback.seek(-1s);
        CHECK(playback.run().progress() == 0);
        playback.seek(1h);
        CHECK(playback.run().attempt() == playback.replay().attempt);
    }
}

TEST_CASE("a ghost's progress follows game time") {
    const Ghost ghost(plain_replay());
    CHECK(ghost.progress(999ms) == 0);
    CHECK(ghost.progress(1s) == 0.5 / 3);
    CHECK(ghost.progress(3499ms) == 1.0 / 3);
    CHECK(ghost.progress(3500ms) == 1.5 / 3);
    CHECK(ghost.progress(1h) == 1);
    CHECK(Ghost(plain_replay(), 2).progress(2s) == 2.5 / 3);
}

TEST_CASE("a replay still verifies with spaces at the ends of its lines") {
    const Replay replay =
        Sprinter(deal(small_pack().with(Boards::random), "seed")).finish().replay();
    std::string padded;
    const std::string text = write_replay(replay);
    for (const std::string_view line : split_lines(text)) {
        padded.append(line).append("  \r\n \r\n");
    }
    Diagnostics diagnostics;
    CHECK(read_replay(padded, diagnostics).value().attempt == replay.attempt);
}
