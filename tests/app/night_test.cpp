#include "app/park.hpp"
#include "engine/night/level.hpp"
#include "engine/night/state.hpp"
#include "engine/speedrun/board_code.hpp"
#include "scenes/night/scenes.hpp"
#include "scenes/night/status.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"
#include "support/keyboard_player.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

NightStatus status_in(Park& park) {
    return night_status(Progress(park.database(), park.player().id),
                        park.home().path() / "bookmarks" / std::to_string(park.player().id));
}

/// After a pause for thought.
void choose(Park& park) {
    park.let_play_run(1s);
    park.press("Return");
}

TEST_CASE_METHOD(Park,
                 "a Night is won by keyboard, opens the next, and saves a replay that verifies") {
    const Level level = level_of("title: Words\ngame: night\nattractions: word-search");
    enter();
    go(go::Play{.listing = list_level(level), .mode = PlayMode::night, .seed = "keys"});
    NightState same(night_settings_of(level), "keys");
    REQUIRE(shows("Pick a charm"));
    choose(*this);
    REQUIRE(same.apply("buy 0", {}));
    for (int step = 0; step < night_steps; ++step) {
        if (same.night().phase() == Night::Phase::shop) {
            REQUIRE(shows("The charm shop"));
            let_play_run(1s);
            click_on("Walk on");
            REQUIRE(same.apply("on", {}));
        }
        choose(*this);
        REQUIRE(same.apply("enter 0", {}));
        let_play_run(1s);
        win_by_keyboard(*this, same.booth_play()->level());
        while (same.night().step() == step && same.status() == Status::playing) {
            REQUIRE(same.apply(same.best_move().value().move, {}));
        }
        let_play_run(4s);
        skim();
    }
    REQUIRE(scene() == "Your Night");
    CHECK(shows("The First Night is won!"));
    CHECK(shows("A find in Word Search"));
    CHECK(status_in(*this).won == 1);

    click_on("Save replay");
    const auto file = std::filesystem::directory_iterator(home().path() / "replays")->path();
    CHECK_THAT(run_command({"verify", file.string()}).out, mentions("The First Night is won!"));
    click_on("Watch");
    let_play_run(2500ms);
    skim();
    CHECK(scene() == "Replay");
    CHECK(shows("Find"));
    for (int skips = 0; scene() == "Replay" && skips < 100; ++skips) {
        press("Right");
    }
    let_play_run(3s);
    CHECK(shows("The Night is yours!"));
    press("Escape");
    click_on("Second Night");
    CHECK(scene() == "The Second Night");
}

TEST_CASE_METHOD(Park, "a Night is carried on after a restart, with its clock as it was") {
    enter();
    go(go::Night{});
    CHECK_FALSE(shows("Second Night"));
    press("Return");
    choose(*this);
    let_play_run(1s);
    click_on("Numbers Search");
    let_play_run(5s);
    press("Escape");
    const auto clock = [&] {
        const auto words = skim();
        return std::ranges::find_if(
                   words,
                   [](const Words& any) { return any.text.starts_with("The clock is stopped"); })
            ->text;
    };
    REQUIRE(shows("The clock is stopped"));
    const std::string before = clock();
    let_play_run(1h);
    come_back();
    CHECK(status_in(*this).is_under_way);
    go(go::Night{});
    click_on("Carry on");
    press("Escape");
    CHECK(shows(before.substr(before.rfind(' ') + 1, 8)));

    let_play_run(1h);
    skim();
    CHECK(shows("Out of time, at booth 1 of 12"));
    const NightStatus status = status_in(*this);
    CHECK((status.has_played && status.won == 0 && !status.is_under_way));
}

TEST_CASE_METHOD(Park, "a controller takes a twist, and giving up a booth is asked twice") {
    enter();
    go(night_play(night_kind(Difficulty::easy, true), "pad"));
    for (const PadButton button : {PadButton::a, PadButton::down, PadButton::a, PadButton::up}) {
        let_play_run(1s);
        tap(button);
    }
    tap(PadButton::a);
    const NightMap map =
        draw_night_map(night_settings_of(night_level(night_kind({}, true))), "pad");
    CHECK(shows(map[0][0].twist->name));
    CHECK(activity() != App::Activity::resting);
    let_play_run(1min);
    CHECK(activity() == App::Activity::resting);
    press("N");
    CHECK(shows("Give up this booth?"));
    press("N");
    choose(*this);
    CHECK(shows("pick booth 2 of 12"));
}

TEST_CASE_METHOD(Park, "a friend's code starts that Night, and one for a board is sent elsewhere") {
    enter();
    go(go::Night{});
    press("Tab", 2);
    SECTION("a Night's") {
        type(board_code({night_kind(Difficulty::hard, true), "k3x9"}));
        press("Return");
        CHECK(scene() == "The Third Night, untimed");
    }
    SECTION("a board's") {
        type(board_code({BoardKind::parse("zero-hunt.easy").value(), "k3x9"}));
        press("Return");
        CHECK(shows("Free play"));
    }
}

} // namespace
} // namespace wonderland::test
