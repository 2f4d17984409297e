#include "e2e/regular.hpp"
#include "files/run_files.hpp"
#include "store/runs.hpp"
#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"
#include "support/small_levels.hpp"

#include <csignal>
#include <thread>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;
namespace fs = std::filesystem;

/// Space misses where the cursor starts, and wins one cell to the right. A miss costs ten minutes,
/// so that which of two runs is the faster doesn't depend on the machine.
std::string spot_level(int number) {
    return fmt::format(
        "title: Lap {0}\nspot: yes\npenalty: 600\ngrid:\n0 {0} 7\n9 9 9\nfind: {0}7\n", number);
}

std::string verified(const Desktop& desktop, const fs::path& replay) {
    Process verify({WONDERLAND_PROGRAM, "verify", replay}, isolated(desktop.home().path()));
    REQUIRE(verify.wait() == 0);
    return verify.out();
}

/// A player with a pack of three levels of their own.
struct Racer : Regular {
    Racer() {
        for (const int lap : {1, 2, 3}) {
            home().write(fmt::format("levels/laps/{}.txt", lap), spot_level(lap));
        }
    }

    void open_speedrun() {
        enter();
        press("Tab", 2);
        press("Return");
        await("Speedrun");
    }

    void start_run() {
        open_speedrun();
        // Down to the packs, where the player's own come last, and up again.
        press("Down", 5);
        press("Left");
        press("Up", 5);
        press("Return");
    }

    void reach(int lap) { await(fmt::format("Speedrun: Lap {}", lap)); }

    void clear(int lap, int misses = 0) {
        reach(lap);
        press("space", misses);
        press("Right");
        press("space");
    }

    /// With a miss on the second level.
    void finish_slowly() {
        clear(1);
        clear(2, 1);
        clear(3);
        await("Personal best!");
    }

    [[nodiscard]] History history() const { return Runs(database).histories(player).at(0); }

    /// The ghost's lane is the only long thing of its color.
    [[nodiscard]] bool shows_ghost_ahead() const {
        return std::ranges::any_of(screenshot().patches(night_theme().accent(Accent::violet)),
                                   [](Rect patch) { return patch.w > 2 * patch.h && patch.h > 8; });
    }
};

} // namespace

TEST_CASE_METHOD(Racer,
                 "A second run races the first's ghost, sets a PB and a gold, and verifies") {
    start_run();
    finish_slowly();
    const Records first = records_of(history());
    const fs::path first_replay = files_in(home().path() / "replays").at(0);

    press("Return");
    reach(1);
    CHECK(eventually([&] { return shows_ghost_ahead(); }));
    for (const int lap : {1, 2, 3}) {
        clear(lap);
    }
    await("Personal best!");

    const Records second = records_of(history());
    REQUIRE(second.attempts == 2);
    const Attempt& best = second.best.value();
    CHECK(best.total().game < first.best.value().total().game);
    CHECK(second.golds[1] == best.segments[1].time.game);
    CHECK(second.golds[1] < first.golds[1]);

    auto replays = files_in(home().path() / "replays");
    std::erase(replays, first_replay);
    REQUIRE(replays.size() == 1);
    CHECK_THAT(verified(*this, replays.front()),
               mentions(fmt::format("real time  {}\nverified {}\n", format_time(best.total().real),
                                    format_time(best.total().game))));
}

TEST_CASE_METHOD(Racer, "Keys pressed in a stalled countdown don't count once the clock starts") {
    start_run();
    await("Get ready");
    program().freeze(true);
    press("Right");
    press("space");
    std::this_thread::sleep_for(RunOptions{}.countdown + 500ms);
    program().freeze(false);

    // Had they counted, they would have cleared the level before this miss.
    clear(1, 1);
    reach(2);
    CHECK(history().attempts.at(0).segments.at(0).time.game >= 600s);
}

TEST_CASE_METHOD(Racer, "Killing the game mid-run loses no earlier attempt and no gold") {
    start_run();
    finish_slowly();
    const Attempt first = history().attempts.at(0);
    press("Return");
    clear(1);
    clear(2);
    reach(3);
    REQUIRE(program().crash() == 128 + SIGKILL);

    // It opens at the category that was run last.
    open_speedrun();
    press("Return");
    reach(1);
    const History after = history();
    REQUIRE(after.attempts.size() == 3);
    CHECK(after.attempts[0] == first);
    CHECK(Runs(database).replay(first.id));
    CHECK_FALSE(after.attempts[1].finished);
    CHECK(records_of(after).best == first);
    CHECK(records_of(after).golds[1] == after.attempts[1].segments.at(1).time.game);
    CHECK(records_of(after).golds[1] < first.segments[1].time.game);
}

TEST_CASE_METHOD(Desktop, "A recorded test play verifies to the time that it printed") {
    const TempFolder folder;
    const fs::path replay = folder.path() / "out.replay";
    launch({"play", folder.write("level.txt", diagonal_level), "--record", replay}, "Diagonal");
    let_play_run(50ms);
    win_by_dragging(*this, level_of(diagonal_level));
    const std::string time = await_output().substr(std::string_view("cleared ").size());
    CHECK_THAT(verified(*this, replay), mentions("verified " + time));
}

} // namespace wonderland::test
