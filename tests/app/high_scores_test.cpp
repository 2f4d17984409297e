#include "app/park.hpp"
#include "engine/games/registry.hpp"
#include "files/run_files.hpp"
#include "support/catch.hpp"
#include "support/rush_player.hpp"
#include "support/stored.hpp"

#include <filesystem>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

/// In the park, where a rival has played one level of Rush a number of times.
struct Rivalry : Park {
    explicit Rivalry(int plays = 1) {
        enter();
        const AccountId rival = issue("Rival").account.id;
        for (int made = 0; made < plays; ++made) {
            const Playthrough run = rush_at_pace(*listing.level, 100, std::to_string(made));
            replay = replay_of(run, "Rival").value();
            add_play(database(), rival, *listing.level, run.finish().value(), wall_time_now(),
                     {.replay = write_replay(*replay)});
        }
    }

    void idle_through_a_play() {
        go(go::Play{listing});
        let_play_run(1min);
        draw();
    }

    Listing listing = add_level("dash.txt", "title: Dash\ngame: rush\n");
    std::optional<Replay> replay;
};

TEST_CASE_METHOD(Rivalry, "The results of an endless level lead to its high scores, and on to play",
                 "[high-scores]") {
    const std::string start = scene();
    idle_through_a_play();
    click_on("High scores");
    REQUIRE(scene() == "High scores");
    CHECK(shows("Rival"));
    CHECK(shows("Latest"));
    CHECK(shows(fmt::format("{} more", replay->score().value() + 1)));
    press("Return");
    REQUIRE(scene() == "Dash");
    let_play_run(1min);
    draw();
    press("Escape");
    CHECK(scene() == start);
}

TEST_CASE_METHOD(Park, "The level list offers high scores for endless levels only",
                 "[high-scores]") {
    enter();
    go(go::Levels{&memory_trail});
    CHECK_FALSE(shows("High scores"));
    press("T");
    CHECK(scene() == "Memory Trail");
    go(go::Levels{&rush});
    click_on("High scores");
    CHECK(shows("Nobody has a score"));
}

TEST_CASE_METHOD(Rivalry, "A high score is watched and saved by keyboard", "[high-scores]") {
    go(go::HighScores{listing});
    press("Tab");
    press("Return");
    CHECK(shows("Rival plays Dash"));
    press("Escape");
    press("Right");
    press("Return");
    CHECK(shows("Saved as"));
    const auto file = std::filesystem::directory_iterator(home().path() / "replays")->path();
    CHECK(load_replay(file).replay.value().score() == replay->score());
    CHECK(file.filename().string().find(fmt::format("-{}-", replay->score().value())) !=
          std::string::npos);
}

TEST_CASE_METHOD(Rivalry, "A damaged replay among the high scores is refused in words",
                 "[high-scores]") {
    database().run("UPDATE plays SET replay = substr(replay, 1, 200)");
    go(go::HighScores{listing});
    click_on("Rival");
    CHECK(scene() == "High scores");
    CHECK(shows("can't be played"));
}

TEST_CASE("With large text, high scores open at the page of the latest play", "[high-scores]") {
    Rivalry park(11);
    park.preferences().text_percent = 200;
    park.idle_through_a_play();
    park.press("T");
    CHECK(park.shows("Latest"));
    park.click_on("More (2 of 2)");
    CHECK_FALSE(park.shows("Latest"));
}

TEST_CASE_METHOD(Rivalry, "A dropped replay of an endless level offers no race", "[high-scores]") {
    const std::string start = scene();
    drop(save_replay(home().path(), *replay).value());
    REQUIRE(scene() == "A verified replay");
    press("Down");
    press("Return");
    CHECK(scene() == start);
}

} // namespace
} // namespace wonderland::test
