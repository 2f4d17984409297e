#include "engine/speedrun/share_code.hpp"
#include "engine/speedrun/splits.hpp"
#include "support/mentions.hpp"
#include "support/sprinter.hpp"

using namespace wonderland;
using namespace wonderland::test;
using namespace std::chrono_literals;
using Kind = Category::Kind;
using Phase = Run::Phase;

namespace {

constexpr std::chrono::sys_days spring_day{std::chrono::year{2026} / 3 / 9};

Category single(std::string_view text, Boards boards = Boards::set) {
    return {Kind::level, "Single", {level_of(text)}, boards};
}

/// Draws frames at this rate, and hands each act over only after the frame that follows its stamp.
Attempt at_frame_rate(const Replay& input, int frames_a_second) {
    Run run = input.start();
    auto next = input.acts.begin();
    for (int frame = 0; next != input.acts.end(); ++frame) {
        const Instant now{Millis{frame * 1000 / frames_a_second}};
        run.advance(now);
        for (; next != input.acts.end() && next->at <= now; ++next) {
            REQUIRE(run.perform(*next));
        }
    }
    return run.attempt();
}

History history_of(std::initializer_list<std::initializer_list<int>> attempts) {
    History history{.level_names = {"One", "Two", "Three"}};
    for (const auto times : attempts) {
        history.attempts.push_back(Sprinter().clear(times).run.attempt());
    }
    return history;
}

Splits against_best(const Sprinter& runner, const Records& records, Millis later = 0ms) {
    return splits_of(runner.run, runner.now + later, records, records.personal_best);
}

} // namespace

TEST_CASE("no board exists, and no input counts, before its clock starts") {
    Sprinter runner;
    Run& run = runner.run;
    const Instant start = runner.now + 3s;
    run.advance(start - 1ms);
    CHECK(run.play() == nullptr);
    CHECK(run.time(start - 1ms) == Times{});
    run.advance(start + 50ms);
    CHECK_FALSE(run.perform({Act::Kind::move, start - 1ms, "drag 0 0 0 2"}));
    CHECK(run.perform({Act::Kind::move, start, "drag 0 0 0 2"}));
    CHECK(run.perform({Act::Kind::move, start + 2s, "drag 1 1 1 3"}));

    run.advance(start + 2999ms);
    CHECK(run.phase() == Phase::transition);
    CHECK(run.play()->level().title == "One");
    CHECK_FALSE(run.perform({Act::Kind::move, start + 2999ms, "drag 0 0 0 2"}));
    run.advance(start + 3s);
    CHECK(run.play()->level().title == "Two");
}

TEST_CASE("game time leaves out transitions and pauses, and real time keeps them") {
    Sprinter runner;
    runner.clear({2000});
    REQUIRE(runner.act(Act::Kind::pause, 100ms));
    REQUIRE(runner.act(Act::Kind::resume, 5s));
    const Attempt& attempt = runner.clear({3000, 4000}).run.attempt();
    CHECK(attempt.total() == Times{9100ms, 16'100ms});
    CHECK(attempt.marks.text() == "paused");
    CHECK(attempt.segments[1].finds == std::vector<Millis>{1600ms, 3100ms});
    CHECK_FALSE(attempt.segments[0].marked);
    CHECK(attempt.segments[1].marked);
}

TEST_CASE("a penalty counts in game time only") {
    Sprinter runner(deal(single("spot: yes\ngrid: 1234\nfind: 12")));
    REQUIRE(runner.act(Act::Kind::move, 1s, "spot 0 3"));
    CHECK(runner.finish(1s).run.attempt().total() == Times{5s, 2s});
}

TEST_CASE("the same stamped input gives the same times at 15 and at 240 frames a second") {
    const Replay input = Sprinter(deal(daily_category(spring_day))).finish(337ms).replay();
    CHECK(at_frame_rate(input, 15) == input.attempt);
    CHECK(at_frame_rate(input, 240) == input.attempt);
}

TEST_CASE("ten minutes of frames that aren't whole milliseconds don't drift the timer") {
    Sprinter runner;
    runner.wait();
    Instant now;
    for (int frame = 1; frame <= 60 * 600; ++frame) {
        now = runner.now + Millis{frame * 1000 / 60};
        runner.run.advance(now);
    }
    CHECK(runner.run.time(now) == Times{10min, 10min});
}

TEST_CASE("a frame that stalls through a transition gives no free time") {
    Sprinter runner;
    runner.clear({2000}).run.advance(runner.now + 1min);
    CHECK(runner.run.time(runner.now + 1min).game == 61s);
}

TEST_CASE("reading the board in a pause wins no clean record") {
    Sprinter runner;
    runner.clear({1000});
    REQUIRE(runner.act(Act::Kind::pause, 0ms));
    CHECK_FALSE(runner.act(Act::Kind::move, 1s, "drag 0 0 0 2"));
    REQUIRE(runner.act(Act::Kind::resume, 1min));
    History history = history_of({{5000, 5000, 5000}});
    history.attempts.push_back(runner.clear({200, 200}).run.attempt());

    const Records clean = records_of(history);
    CHECK(clean.best->total().game == 15s);
    CHECK(clean.golds == Comparison{1s, 5s, 5s});
    CHECK(records_of(history, Ranking::marked).best->total().game == 1400ms);
}

TEST_CASE("nothing restarts the timer of a finished run") {
    Sprinter runner;
    const Attempt finished = runner.finish().run.attempt();
    CHECK_FALSE(runner.act(Act::Kind::pause, 1s));
    CHECK_FALSE(runner.act(Act::Kind::resume, 1s));
    runner.run.abandon(runner.now);
    CHECK(runner.run.phase() == Phase::finished);
    CHECK(runner.run.attempt() == finished);
    CHECK(runner.run.time(runner.now + 1h) == finished.total());
}

TEST_CASE("running out of lives fails the run, and the level gets no segment") {
    Sprinter runner(deal(single("trail: 1 2 3\nlives: 1\nquestions: median")));
    REQUIRE(runner.act(Act::Kind::move, 10s, "answer 9"));
    CHECK(runner.run.phase() == Phase::failed);
    CHECK(runner.run.attempt().segments.empty());
    CHECK(runner.run.time(runner.now + 1h).game == 10s);
    CHECK_FALSE(replay_of(runner.run, "Ada"));
}

TEST_CASE("a hint and a known seed each mark a run") {
    Sprinter runner(deal(small_pack().with(Boards::random), "a"), {.known_seed = true});
    REQUIRE(runner.act(Act::Kind::hint, 1s));
    CHECK(runner.run.attempt().marks.text() == "hinted known-seed");
    CHECK_FALSE(Sprinter(deal(small_pack()), {.known_seed = true}).run.attempt().marks.any());
}

TEST_CASE("practice starts from any split, is compared from there, and is never a best") {
    History history = history_of({{5000, 6000, 7000}});
    Sprinter runner(deal(small_pack()), {.practice_from = 1});
    const Splits splits = against_best(runner.clear({4000, 8000}), records_of(history));
    CHECK_FALSE(splits.rows[0].time);
    CHECK(splits.rows[1].delta == -2s);
    CHECK(splits.rows[2].delta == -1s);

    history.attempts.push_back(runner.run.attempt());
    CHECK(records_of(history).attempts == 1);
    CHECK_FALSE(records_of(history, Ranking::marked).best);
    CHECK(records_of(history, Ranking::marked).golds == Comparison{std::nullopt, 4s, 8s});
}

TEST_CASE("only a strictly faster finish is a personal best, and it replaces every split") {
    const Records records = records_of(
        history_of({{3000, 3000, 3000}, {1000}, {2000, 4000, 3000}, {5000, 1500, 2000}}));
    CHECK(records.attempts == 4);
    CHECK(records.personal_best == Comparison{5s, 1500ms, 2s});
    CHECK(records.golds == Comparison{1s, 1500ms, 2s});
    CHECK(sum_of(records.golds) == 4500ms);
    REQUIRE(records.improvements.size() == 2);
    CHECK(records.improvements[1].attempt == 4);
}

TEST_CASE("the average weighs each older attempt by a further three quarters") {
    // (3700 × 0.5625 + 7400 × 0.75 + 1850) / 2.3125
    CHECK(records_of(history_of({{3700}, {7400}, {1850}})).average[0] == 4100ms);
}

TEST_CASE("an unfinished segment is no gold, and a missing time is not zero") {
    Sprinter quitter;
    quitter.clear({2000}).find(1ms);
    quitter.run.abandon(quitter.now);
    History history = history_of({});
    history.attempts.push_back(quitter.run.attempt());
    const Records records = records_of(history);
    CHECK(records.golds == Comparison{2s, std::nullopt, std::nullopt});
    CHECK(against_best(quitter, records).rows[1].pace == Pace::neutral);

    Sprinter runner;
    const Splits splits = against_best(runner.clear({2000, 9000}), records);
    CHECK(splits.rows[0].pace == Pace::neutral);
    CHECK(splits.rows[1].pace == Pace::neutral); // A first time is nothing to boast of.
    CHECK_FALSE(splits.rows[1].delta);
    CHECK_FALSE(splits.sum_of_best);
    CHECK_FALSE(splits.best_possible);
}

TEST_CASE("a split's color follows its difference and the one before") {
    CHECK(pace_of(-1s, -2s) == Pace::ahead_losing);
    CHECK(pace_of(-2s, -2s) == Pace::ahead_gaining);
    CHECK(pace_of(-1s, 2s) == Pace::ahead_gaining);
    CHECK(pace_of(1s, 2s) == Pace::behind_gaining);
    CHECK(pace_of(2s, 2s) == Pace::behind_losing);
    CHECK(pace_of(0s, 2s) == Pace::neutral);
    CHECK(format_delta(-1250ms) == "-1.250");
    CHECK(format_delta(62s) == "+1:02.000");
}

TEST_CASE("the panel shows golds even when behind, a live difference and the best possible") {
    const Records records = records_of(history_of({{5000, 5000, 5000}, {4000, 3000}}));
    Sprinter runner;
    runner.clear({9000, 2000}).wait();
    Splits splits = against_best(runner, records, 1s);
    CHECK(splits.rows[0].pace == Pace::behind_losing);
    CHECK(splits.rows[1].delta == 1s);
    CHECK(splits.rows[1].pace == Pace::gold);
    CHECK(splits.rows[2].current);
    CHECK(splits.rows[2].time == 15s);
    CHECK_FALSE(splits.rows[2].delta);
    CHECK(splits.sum_of_best == 11s);
    CHECK(splits.best_possible == 16s);
    CHECK(splits.attempts == 3);

    splits = against_best(runner, records, 7s);
    CHECK(splits.rows[2].delta == 3s);
    CHECK(splits.best_possible == 18s);
}

TEST_CASE("the analysis says where time went, by level and by find") {
    Sprinter runner;
    runner.find(500ms);
    runner.find(4s);
    const auto levels =
        analyze(runner.clear({1000}).run.attempt(), Sprinter().clear({2000}).run.attempt());
    REQUIRE(levels.size() == 2);
    CHECK(levels[0].whole.delta == 2500ms);
    CHECK(levels[0].finds[0].delta == -500ms);
    CHECK(levels[0].finds[1].delta == 3s);
    CHECK_FALSE(levels[1].whole.delta);
}

TEST_CASE("a category keeps its id when a title is fixed, and not when a board is edited") {
    const std::string id = single("title: Tpyo\ngrid: 1234\nfind: 12").id();
    CHECK(single("title: Typo\ngrid: 1234\nfind: 12").id() == id);
    CHECK(single("title: Tpyo\ngrid: 1235\nfind: 12").id() != id);
    CHECK(single("title: Tpyo\ngrid: 1234\nfind: 12", Boards::random).id() != id);
    CHECK(small_pack("Other").id() == small_pack().id());

    Level level = level_of("grid: 1234\nfind: 12");
    Game revised = *level.game;
    ++revised.rules_version;
    level.game = &revised;
    CHECK(Category(Kind::level, "Single", {level}).id() != id);
}

TEST_CASE("set boards fix the trails, and a random seed changes even written ones") {
    const auto moves = [](const Category& category, std::string_view seed) {
        return Sprinter(deal(category, seed)).finish().run.acts();
    };
    const Category dealt = single("game: memory-trail\nquestions: order");
    CHECK(moves(dealt, "a") == moves(dealt, "b"));
    const Category written = single("trail: 1 2 3 4 5 6\nquestions: order", Boards::random);
    CHECK(moves(written, "a") == moves(written, "a"));
    CHECK(moves(written, "a") != moves(written, "b"));
}

TEST_CASE("a seed gives the same boards on every platform") {
    const Course course = deal(small_pack().with(Boards::random), "pinned");
    CHECK(content_id(course.legs[0].level) == "8f8610a5dfadbf44d298f732d8f99422");
    CHECK(content_id(course.legs[2].level) == "f86a820733c7fb0052e746db665e81b6");
    CHECK(daily_category(spring_day).id() == "ed5ce5cd1da72643b1ee4c30908593b2");
    CHECK(daily_category(spring_day + std::chrono::days{1}).id() !=
          daily_category(spring_day).id());
}

TEST_CASE("a share code gives a friend the same run") {
    const std::vector installed{single("grid: 12\nfind: 12"), small_pack("Their own title")};
    for (const Course& course :
         {deal(small_pack()), deal(small_pack().with(Boards::random), "a-B c"),
          deal(daily_category(spring_day))}) {
        const Course shared = read_share_code(" " + share_code(course) + "\n", installed).value();
        CHECK(shared.category.id() == course.category.id());
        CHECK(content_id(shared.legs[1].level) == content_id(course.legs[1].level));
    }
}

TEST_CASE("a share code tells a typo from levels that aren't installed") {
    const std::string code = share_code(deal(small_pack().with(Boards::random), "0badf00d"));
    CHECK_THAT(read_share_code(code, {}).error(), mentions("don't have those levels"));
    CHECK_THAT(read_share_code("", {}).error(), mentions("not a code"));
    for (std::size_t index = 3; index < code.size(); ++index) {
        std::string slip = code;
        slip[index] = slip[index] == '7' ? '1' : '7';
        CHECK_THAT(read_share_code(slip, {}).error(), mentions("typo"));
        CHECK_THAT(read_share_code(code.substr(0, index), {}).error(), mentions("typo"));
    }
}
