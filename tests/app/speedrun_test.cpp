#include "app/park.hpp"
#include "engine/speedrun/share_code.hpp"
#include "files/categories.hpp"
#include "files/run_files.hpp"
#include "platform/clipboard.hpp"
#include "support/catch.hpp"
#include "support/keyboard_player.hpp"
#include "support/small_levels.hpp"
#include "support/sprinter.hpp"
#include "support/stored.hpp"

#include <array>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

constexpr Millis countdown = RunOptions{}.countdown;

/// A player who is signed in, with the small pack to run.
struct Track : Park {
    Category pack = small_pack();

    Track() { enter(); }

    void start() {
        go(go::Race{pack});
        let_play_run(countdown);
    }

    /// Takes two seconds over each level that is left, and goes on to the results.
    void finish(int from = 0) {
        for (const Level& level : std::span(pack.levels()).subspan(from)) {
            let_play_run(2s);
            win_by_keyboard(*this, level);
            let_play_run(Run::transition);
        }
        press("Return");
    }

    [[nodiscard]] Attempt only_attempt() const {
        const auto attempts = history(pack).attempts;
        REQUIRE(attempts.size() == 1);
        return attempts.front();
    }

    [[nodiscard]] bool shows_board() {
        return screenshot().largest_patch(night_theme().paper).w > size.x / 4;
    }

    /// Ada's run, of two, three and four seconds a level.
    [[nodiscard]] static Replay friends_run() {
        return Sprinter().clear({2000, 3000, 4000}).replay();
    }

    void drop_replay(std::string_view text) { drop(home().write("friend.replay", text)); }
};

std::vector<Category> shipped_categories() {
    return list_categories(Catalog(std::array{source_path("levels")}), source_path("levels"));
}

} // namespace

TEST_CASE_METHOD(Track, "No board shows and no input counts before the countdown ends") {
    go(go::Race{pack});
    let_play_run(countdown - 1ms);
    win_by_keyboard(*this, pack.levels().front());
    press("H");
    CHECK(scene() == "Get ready");
    CHECK_FALSE(shows_board());
    CHECK(history(pack).attempts.empty());

    let_play_run(1ms);
    CHECK(shows_board());
    finish();
    CHECK(scene() == "Personal best!");
    CHECK(only_attempt().total() == Times{6s, 8s});
    CHECK_FALSE(only_attempt().marks.any());
}

TEST_CASE_METHOD(Track, "A level cleared in a run is cleared in its list, though the run is left") {
    const Listing first = add_level("1.txt", write_level(pack.levels()[0]));
    const Listing second = add_level("2.txt", write_level(pack.levels()[1]));
    start();
    let_play_run(2s);
    win_by_keyboard(*this, pack.levels()[0]);
    come_back();
    CHECK(shows("1 of "));
    CHECK(record(first) == Record{.cleared_unranked = true});
    CHECK(record(second) == Record{});
}

TEST_CASE_METHOD(Track, "A player deletes a run of their own, and no later one becomes the first") {
    const AccountId rival = issue("Rival").account.id;
    const AttemptId rivals = save_run(database(), rival, Sprinter().finish(2s).run, {});
    save_run(database(), player().id, Sprinter().finish(500ms).run, {});
    save_replay(home().path(), replay_of(Sprinter().finish(500ms).run, player().name).value())
        .value();
    save_run(database(), player().id, Sprinter().finish(3s).run, {});
    go(go::RunList{pack});
    press("Up");
    press("Return");
    REQUIRE(scene() == "Delete this run?");
    press("Return");
    REQUIRE(history(pack).attempts.size() == 2);

    press("Up");
    press("Return");
    press("Down");
    press("Return");
    REQUIRE(scene() == "Delete this run?"); // That may be the second half of a double click.
    let_play_run(1s);
    press("Return");
    CHECK(only_attempt().total().game == 18s);
    CHECK(files_in(home().path() / "replays").empty());
    delete_run(database(), {player().id, pack.id()}, rivals);
    const Runs runs(database());
    CHECK(runs.records(player().id, pack).golds == Comparison{6s, 6s, 6s});
    CHECK(runs.leaderboard(pack).at(0).player == "Rival");
    CHECK(runs.leaderboard(pack, Ranking::first_attempts).size() == 1);
}

TEST_CASE_METHOD(Track, "Input between two levels of a run doesn't reach the next one") {
    start();
    win_by_keyboard(*this, pack.levels()[0]);
    let_play_run(Run::transition - 1ms);
    win_by_keyboard(*this, pack.levels()[1]);
    let_play_run(1ms);
    finish(1);
    CHECK(only_attempt().total().game == 4s);
}

TEST_CASE_METHOD(Track,
                 "Losing the focus in a run hides the board, with the clock going and no mark") {
    start();
    send(WindowChange::focus_lost);
    let_play_run(10s);
    CHECK_FALSE(shows_board());
    send(WindowChange::focus_gained);
    CHECK(shows_board());
    finish();
    CHECK(only_attempt().total().game == 16s);
    CHECK_FALSE(only_attempt().marks.any());
}

TEST_CASE_METHOD(Track, "A pause hides the board, stops game time and marks the run") {
    start();
    press("Escape");
    let_play_run(10s);
    CHECK_FALSE(shows_board());
    press("Escape");
    finish();
    CHECK(scene() == "Best marked run");
    CHECK(only_attempt().total() == Times{6s, 18s});
    CHECK(only_attempt().marks == Marks{.paused = true});
    CHECK_FALSE(records_of(history(pack)).best);
}

TEST_CASE_METHOD(Track, "A hint marks the run") {
    start();
    press("H", 3);
    finish();
    CHECK(only_attempt().marks == Marks{.hinted = true});
    CHECK_FALSE(records_of(history(pack)).best);
}

TEST_CASE_METHOD(Track, "Practice starts at the chosen split, and sets no personal best") {
    go(go::Race{.category = pack, .practice_from = 1});
    let_play_run(countdown);
    draw();
    CHECK(scene() == "Speedrun: Two");
    finish(1);
    CHECK(scene() == "Run finished");
    CHECK(only_attempt().marks == Marks{.practice = true});
    CHECK(only_attempt().total().game == 4s);
}

TEST_CASE_METHOD(Track, "A reset starts a new countdown, and keeps the gold already earned") {
    start();
    let_play_run(2s);
    win_by_keyboard(*this, pack.levels().front());
    hold("R");
    let_play_run(duration::restart_hold);
    draw();
    CHECK(scene() == "Get ready");
    CHECK_FALSE(only_attempt().finished);
    CHECK(records_of(history(pack)).golds.front() == 2s);
}

TEST_CASE_METHOD(Track, "A run's code, pasted by a friend, deals the same random boards") {
    pack = Category(Category::Kind::level, "Diagonal", {*add_level("1.txt", diagonal_level).level},
                    Boards::random);
    const Course course = deal(pack, "k3x9");
    const auto clear = [&] {
        let_play_run(countdown + 2s);
        win_by_keyboard(*this, course.legs.front().level);
        press("Return");
    };
    go(go::Race{.category = pack, .seed = course.seed});
    clear();
    press("Tab", 2);
    press("Return");
    REQUIRE(clipboard_text() == share_code(course));

    enter();
    go(go::Speedrun{});
    press("shift+Tab");
    press("Return");
    REQUIRE(scene() == "Get ready");
    clear();
    CHECK(only_attempt().finished);
    CHECK(only_attempt().marks == Marks{.known_seed = true});
}

TEST_CASE_METHOD(Track, "A mistyped code starts no run") {
    copy_to_clipboard(share_code(deal(shipped_categories().front())) + "0");
    go(go::Speedrun{});
    press("shift+Tab");
    press("Return");
    CHECK(scene() == "Speedrun");
}

TEST_CASE_METHOD(Track, "A dropped replay can be raced, though its levels aren't installed") {
    drop_replay(write_replay(friends_run()));
    REQUIRE(scene() == "A verified replay");
    press("Tab");
    press("Return");
    let_play_run(countdown);
    finish();
    CHECK(scene() == "Personal best!");
    CHECK(only_attempt().total().game == 6s);
}

TEST_CASE_METHOD(Track, "A dropped replay that was tampered with is refused") {
    std::string text = write_replay(friends_run());
    const std::string claim = "time 0:09.000";
    text.replace(text.find(claim), claim.size(), "time 0:08.000");
    drop_replay(text);
    CHECK(scene() == "A refused replay");
    press("Return");
    CHECK(scene() == "Pick an attraction");
}

TEST_CASE_METHOD(Track, "The replay viewer seeks by five seconds, and plays at the chosen speed") {
    drop_replay(write_replay(friends_run()));
    press("Return");
    const auto plays_on_for = [&](Millis time) {
        let_play_run(time - 1ms);
        draw();
        CHECK(scene() == "Replay");
        let_play_run(1ms);
        draw();
        CHECK(scene() == "Replay (stopped)");
    };
    press("Right");
    plays_on_for(6s);
    press("Left", 2);
    press("Up");
    plays_on_for(5s);
}

TEST_CASE_METHOD(Track, "Seeking back in a replay shows what was there before") {
    go(go::Watch{std::make_shared<const Replay>(friends_run())});
    press("Space");
    const Screenshot opening = screenshot();
    press("Right", 2);
    CHECK(screenshot() != opening);
    press("Left", 2);
    CHECK(screenshot() == opening);
}

} // namespace wonderland::test
