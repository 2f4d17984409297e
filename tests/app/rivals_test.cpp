#include "app/park.hpp"
#include "engine/games/registry.hpp"
#include "engine/speedrun/rivals.hpp"
#include "engine/speedrun/time_loss.hpp"
#include "files/categories.hpp"
#include "games/pointer_clicks.hpp"
#include "platform/clock.hpp"
#include "platform/folders.hpp"
#include "scenes/speedrun/replay_pointer.hpp"
#include "store/runs.hpp"
#include "support/catch.hpp"
#include "support/keyboard_player.hpp"
#include "support/small_levels.hpp"
#include "support/sprinter.hpp"
#include "support/stored.hpp"

#include <set>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

const std::vector<Category>& every_shipped_category() {
    static const auto all =
        list_categories(Catalog(std::array{source_path("levels")}), source_path("levels"));
    return all;
}

Category todays_daily() {
    return daily_category(std::chrono::floor<std::chrono::days>(wall_time_now()));
}

Millis time_of(const std::shared_ptr<const Replay>& replay) {
    return replay->attempt.total().game;
}

void check_rivals(const Category& category) {
    CAPTURE(category.name());
    const RivalRuns rivals = make_rivals(category);
    REQUIRE(rivals.size() == 3);
    CHECK(time_of(rivals[0]) > time_of(rivals[1]));
    CHECK(time_of(rivals[1]) > time_of(rivals[2]));
    for (const auto& rival : rivals) {
        Diagnostics diagnostics;
        const auto read = read_replay(write_replay(*rival), diagnostics);
        REQUIRE(read);
        CHECK(read->attempt == rival->attempt);
        CHECK(read->player.ends_with("(computer)"));
        CHECK_FALSE(read->attempt.marks.any());
    }
}

/// A player with the small pack to run.
struct Challenger : Park {
    Category pack = small_pack();
    RivalRuns rivals = make_rivals(pack);

    Challenger() { enter(); }

    /// From the countdown to the results, taking this long over each level.
    void run_through(std::initializer_list<Millis> times) {
        let_play_run(RunOptions{}.countdown);
        for (int level = 0; const Millis time : times) {
            let_play_run(time);
            win_by_keyboard(*this, pack.levels()[level++]);
            let_play_run(Run::transition);
        }
        press("Return");
    }

    [[nodiscard]] Millis split_of(int rival, int level) const {
        return rivals[rival]->attempt.segments[level].time.game;
    }
};

/// A replay on a board, with its pointer, as the replay's scene keeps them.
struct Spectator {
    explicit Spectator(const Replay& replay) : playback(replay) { seek(0ms); }

    void seek(Millis position) {
        if (playback.seek(position).new_board || !driver) {
            driver.emplace(playback.play());
        }
        driver->arrange(viewport, viewport.stage());
        pointer.arrange(playback, *driver, viewport.stage());
    }

    [[nodiscard]] ReplayPointer::Pose pose_at(Millis position) {
        seek(position);
        return pointer.pose(playback.now()).value();
    }

    Fonts fonts{resource_folder() / "fonts"};
    Viewport viewport = Viewport::of(Park::size, 1, fonts);
    Playback playback;
    std::optional<PlayDriver> driver;
    ReplayPointer pointer;
};

/// Follows the path of a move with the mouse, and gives the last move that this makes.
Move follow_path(GameView& view, const Viewport& viewport, std::string_view move, Millis at) {
    Move made;
    const auto send = [&](PointerInput::Phase phase, Point place, bool held) {
        const PointerInput pointer{.phase = phase, .at = place, .held = held};
        made = view.handle({Instant{at}, pointer}, at).value_or(made);
        view.arrange(viewport, viewport.stage());
    };
    const auto drag_through = [&](std::span<const Point> places) {
        send(PointerInput::Phase::press, places.front(), true);
        for (const Point place : places.subspan(1)) {
            send(PointerInput::Phase::move, place, true);
        }
        send(PointerInput::Phase::release, places.back(), false);
    };
    const std::vector<Point> path = view.pointer_path(move);
    if (is_drag(path)) {
        drag_through(path);
        return made;
    }
    for (const Point& place : clicked_places(path)) {
        drag_through({&place, 1});
    }
    return made;
}

} // namespace

TEST_CASE("Every shipped category has three rivals whose runs verify", "[rivals]") {
    for (const Category& category : every_shipped_category()) {
        check_rivals(category);
        check_rivals(category.with(Boards::random));
    }
    for (int day = 0; day < 7; ++day) {
        check_rivals(daily_category(std::chrono::sys_days{2026y / 3 / 9} + std::chrono::days{day}));
    }
}

TEST_CASE("The rivals are the same everywhere, and span par at an uneven pace", "[rivals]") {
    const Category daily = daily_category(2026y / 3 / 9);
    const RivalRuns rivals = make_rivals(daily);
    CHECK(map_to_vector(rivals, [](const auto& rival) { return time_of(rival).count(); }) ==
          std::vector<Millis::rep>{436'291, 228'868, 123'802});

    Millis par{0};
    for (const Level& level : daily.levels()) {
        par += level.puzzle->rating().par;
    }
    CHECK(time_of(rivals[0]) > par * 5 / 2);
    CHECK(time_of(rivals[2]) < par);
    std::set<Millis> gaps;
    for (Millis last{0}; const Millis find : rivals[1]->attempt.segments.back().finds) {
        gaps.insert(find - std::exchange(last, find));
    }
    CHECK(*gaps.rbegin() > *gaps.begin() * 3 / 2);
}

TEST_CASE("A rival is beaten only by a faster time", "[rivals]") {
    const RivalRuns rivals = make_rivals(small_pack());
    CHECK(next_rival(rivals, std::nullopt) == rivals[0]);
    CHECK(next_rival(rivals, time_of(rivals[0])) == rivals[0]);
    CHECK(next_rival(rivals, time_of(rivals[0]) - 1ms) == rivals[1]);
    CHECK(next_rival(rivals, time_of(rivals[2]) - 1ms) == nullptr);
}

TEST_CASE("The greatest loss and the slips behind it are found", "[rivals]") {
    Sprinter runner;
    runner.clear({2000}).act(Act::Kind::move, 1s, "drag 2 0 2 1").value();
    runner.find(1s);
    runner.act(Act::Kind::nudge, 0s).value();
    runner.find(9s);
    const Replay replay = runner.clear({8000}).replay();

    CHECK(greatest_loss(replay.attempt, {1s, 5s, 3s}) == TimeLoss{1, 8s});
    CHECK(greatest_loss(replay.attempt, {1s, std::nullopt, 3s}) == TimeLoss{2, 5s});
    CHECK_FALSE(greatest_loss(replay.attempt, comparison_of(replay.attempt)));
    CHECK(slips_in(replay, 1) == Slips{.misses = 1, .hints = 1, .stall = Stall{9s, true, 2}});
    CHECK(slips_in(replay, 2) == Slips{});
}

TEST_CASE_METHOD(Challenger, "A first run races the slowest rival, and beating it leads on",
                 "[rivals]") {
    go(go::Race{.category = pack, .rival = {.is_own_best = true}});
    CHECK(shows("Pony (computer)"));
    const std::string first_split = format_time(split_of(0, 0));
    CHECK(shows(first_split.substr(0, first_split.size() - 2)));

    run_through({split_of(1, 0), split_of(1, 1) + 1500ms, split_of(1, 2)});
    CHECK(shows("You beat Pony (computer)!"));
    CHECK(shows("1.5 s to be saved in Two"));
    CHECK(shows("Against Fox"));
    CHECK_FALSE(shows("Gold"));
    CHECK_FALSE(shows(".replay"));

    press("N");
    REQUIRE(scene() == "Get ready");
    CHECK(shows("Fox (computer)"));
    CHECK(history(pack).attempts.size() == 1);
    CHECK(Runs(database()).leaderboard(pack).size() == 1);
    CHECK(records_of(history(pack)).golds[2] == split_of(1, 2));
}

TEST_CASE_METHOD(Challenger, "One press practices the level that lost most to its gold",
                 "[rivals]") {
    go(go::Race{.category = pack, .rival = {.is_own_best = true}});
    run_through({2s, 2s, 2s});
    press("Return");
    CHECK_FALSE(shows("(computer)")); // Now there is a best to race.
    run_through({3s, 1s, 6s});
    CHECK(shows("4.0 s to be saved in Three"));
    CHECK(shows("Against your gold."));
    CHECK(shows("Gold"));

    GENERATE(true, false) ? press("H") : click_on("4.0 s to be saved in Three");
    let_play_run(RunOptions{}.countdown);
    draw();
    CHECK(scene() == "Speedrun: Three");
    CHECK(history(pack).attempts.back().marks.practice);
}

TEST_CASE_METHOD(Challenger, "The menu opens without its rivals, which join the board when made",
                 "[rivals]") {
    SlicedJobs jobs;
    use(jobs);
    come_back();
    while (jobs.take_step()) {
    }
    go(go::Speedrun{});
    REQUIRE(scene() == "Speedrun");
    while (jobs.take_step()) {
    }
    CHECK(shows("Falcon (computer)"));
    click_on("Watch the ghost");
    CHECK(shows("Pony (computer) plays"));
    use(jobs_at_once());
    come_back();
}

TEST_CASE_METHOD(Challenger, "The Timed Daily shows its streak, and no rival until it is finished",
                 "[rivals]") {
    const Category daily = todays_daily();
    go(go::Speedrun{});
    click_on("Start a streak");
    CHECK(shows("Timed Daily " + daily.title()));
    click_on("Start the run");
    let_play_run(RunOptions{}.countdown);
    press("Escape");
    click_on("Leave the run");
    REQUIRE(history(daily).attempts.size() == 1);
    click_on("Watch the ghost");
    CHECK(scene() == "Speedrun");

    save_run(database(), player().id, Sprinter(deal(daily)).finish().run, wall_time_now());
    go(go::Speedrun{});
    CHECK(shows("1 day in a row"));
    click_on("Watch the ghost");
    CHECK(scene() == "Replay");
}

TEST_CASE_METHOD(Challenger, "A deleted run leaves the leaderboard at once", "[rivals]") {
    Sprinter runner(deal(todays_daily()));
    const Run& run = runner.finish().run;
    const std::string time = format_time(run.attempt().total().game);
    save_run(database(), player().id, run, wall_time_now());
    go(go::Speedrun{});
    press("Y");
    REQUIRE(shows(time));
    click_on("Your runs");
    click_on("Delete");
    let_play_run(1s);
    click_on("Delete it");
    move_to({});
    const Screenshot behind_the_list = screenshot();
    press("Escape");
    CHECK_FALSE(shows(time));
    CHECK(shows("Start a streak"));
    click_on("Your runs");
    move_to({});
    CHECK(screenshot() == behind_the_list);
}

TEST_CASE("The pointer rests, glides and drags, to arrive as the move lands", "[rivals]") {
    const Park park;
    Spectator watcher(Sprinter().clear({4000, 200, 4000}).replay());
    const std::vector<Point> first = watcher.driver->pointer_path("drag 0 0 0 2");
    const auto is_near = [](Point one, Point other) { return (one - other).length() < 2; };

    const Point home = watcher.pose_at(0ms).at;
    CHECK(watcher.pose_at(1000ms).at == home);
    CHECK_FALSE(watcher.pose_at(1500ms).is_pressed);
    CHECK(watcher.pose_at(1500ms).at != home);
    CHECK(is_near(watcher.pose_at(1680ms).at, first.front()));
    CHECK(watcher.pose_at(1840ms).is_pressed);
    CHECK(is_near(watcher.pose_at(1999ms).at, first.back()));
    CHECK(watcher.pose_at(2000ms).at == first.back());
    CHECK_FALSE(watcher.pose_at(2000ms).is_pressed);

    const Point gliding = watcher.pose_at(3400ms).at;
    watcher.seek(9s);
    CHECK(watcher.pose_at(3400ms).at == gliding);
    // A move that took a tenth of a second.
    watcher.seek(5199ms);
    CHECK(is_near(watcher.pose_at(5199ms).at, watcher.driver->pointer_path("drag 1 1 1 3").back()));
}

TEST_CASE("In every shipped level, a mouse that follows the pointer makes the same moves",
          "[rivals]") {
    constexpr std::size_t most_acts = 4;
    const Park park;
    const Fonts fonts(resource_folder() / "fonts");
    const Viewport viewport = Viewport::of(Park::size, 1, fonts);
    for (const Category& category : every_shipped_category()) {
        if (category.kind() != Category::Kind::level) {
            continue;
        }
        CAPTURE(category.name());
        const auto rival = make_rivals(category).front();
        const Leg& leg = rival->course.legs.front();
        Playthrough play(leg.level, leg.seed, Instant{});
        for (const Act& act :
             std::span(rival->acts).first(std::min(most_acts, rival->acts.size()))) {
            const auto view =
                attraction_of(*leg.level.game).make_view(play.state(), Audience::runner);
            view->arrange(viewport, viewport.stage());
            if (act.kind == Act::Kind::move) {
                CHECK(follow_path(*view, viewport, act.move, play.play_time(act.at)) == act.move);
            }
            REQUIRE(play.perform(act));
        }
    }
}

} // namespace wonderland::test
