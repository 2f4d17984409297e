#include "app/park.hpp"
#include "support/catch.hpp"
#include "support/small_levels.hpp"

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

/// Opens the page of keys, and chooses the button of that action.
void start_binding(Park& park, Action action) {
    park.go(go::Settings{});
    park.press("Left");
    const auto choices = Bindings::choices();
    park.press("Tab",
               1 + static_cast<int>(std::ranges::find(choices, action, &Bindings::Choice::action) -
                                    choices.begin()));
    park.press("Return");
}

TEST_CASE_METHOD(Park, "Settings are kept for each player, and the gate has its own") {
    open();
    go(go::Settings{});
    press("Down");
    press("Right", 20);
    CHECK(preferences().text_percent == 200);

    enter();
    CHECK(preferences().text_percent == 200);
    go(go::Settings{});
    press("Down");
    press("Left", 3);
    press("Down");
    press("Right");
    press("Down"); // The focus outlives the change of theme.
    press("Space");
    const Preferences chosen = preferences();
    CHECK(chosen.text_percent == 170);
    CHECK(chosen.theme == ThemeName::light);
    CHECK(chosen.dyslexic_font);

    come_back();
    CHECK(preferences() == chosen);
    CHECK(screenshot().count(theme_of(ThemeName::light).panel) > 10'000);
    enter();
    CHECK(preferences() == Preferences{.text_percent = 200});
}

TEST_CASE("Stored preferences that make no sense change nothing") {
    Preferences preferences;
    preferences.load({{"text-percent", "9000"},
                      {"theme", "plaid"},
                      {"music-percent", "-1"},
                      {"keys", "hint=41 = x=y up=99999999999"}});
    CHECK(preferences == Preferences{});
}

TEST_CASE_METHOD(Park, "A rebound key does the job, the old one doesn't, and the key bar says so") {
    enter();
    start_binding(*this, Action::hint);
    press("Tab"); // A fixed key is refused, and it goes on waiting.
    press("J");
    press("Escape");

    come_back();
    play(diagonal_level);
    CHECK(std::ranges::count(read(), "J", &Words::text) == 1);
    press("H", 3);
    CHECK_FALSE(shows("Assisted"));
    press("J", 3);
    CHECK(shows("Assisted"));
}

TEST_CASE_METHOD(Park, "Esc keeps the old key") {
    enter();
    start_binding(*this, Action::hint);
    press("Escape");
    press("J");
    CHECK(scene() == "Settings");
    CHECK(preferences().bindings == Bindings{});
}

TEST_CASE_METHOD(Park, "Binding a key that is taken trades it, and leaves no action without one") {
    Bindings bindings;
    REQUIRE(bindings.bind(Action::hint, SDL_SCANCODE_R));
    CHECK(bindings.key_name(Action::restart) == "H");
    CHECK_FALSE(bindings.bind(Action::undo, SDL_SCANCODE_R));
    CHECK(bindings.key_name(Action::undo) == "Ctrl+Z");
    REQUIRE(bindings.bind(Action::undo, SDL_SCANCODE_Z));
    CHECK(bindings.key_name(Action::undo) == "Z");
    CHECK_FALSE(bindings.action_of({.scancode = SDL_SCANCODE_Z, .down = true}, Typing::text));
    CHECK(Bindings::parse(bindings.text()) == bindings);
}

TEST_CASE_METHOD(Park, "The fairground comes to rest, and is then drawn only if it changes") {
    enter();
    CHECK(activity() == App::Activity::busy);
    let_play_run(19s);
    CHECK(activity() == App::Activity::ambient);
    let_play_run(1s);
    CHECK(activity() == App::Activity::resting);
    CHECK(draw());
    for (int turn = 0; turn < 3; ++turn) {
        let_play_run(700ms);
        CHECK_FALSE(draw());
    }
    preferences().text_percent = 150;
    CHECK(draw());
    move_to({5, 5});
    CHECK(activity() == App::Activity::busy);
}

TEST_CASE_METHOD(Park, "A paused game and a waiting field rest too, and a running clock doesn't") {
    open();
    let_play_run(20s);
    draw();
    let_play_run(700ms);
    CHECK_FALSE(draw());

    play(diagonal_level);
    let_play_run(60s);
    CHECK(activity() == App::Activity::busy);
    press("Escape");
    let_play_run(1s);
    CHECK(activity() == App::Activity::resting);
}

TEST_CASE_METHOD(Park, "A scene slides in, unless motion is reduced or a key skips it") {
    enter();
    const auto title_offset = [&] {
        const auto place = [&] { return read().front().lettering.pixels.x; };
        const Screenshot first = screenshot();
        const float before = place();
        let_play_run(1s);
        const auto edge = [&](const Screenshot& frame) {
            return frame.largest_patch(stage().theme().panel).x;
        };
        CHECK(place() == before); // So a click lands where the scene will come to rest.
        return edge(first) - edge(screenshot());
    };
    press("Return");
    CHECK(title_offset() > 0);
    press("Escape");
    press("Return");
    press("End");
    CHECK(title_offset() == 0);
    press("Escape");
    preferences().reduced_motion = true;
    press("Return");
    CHECK(title_offset() == 0);
}

TEST_CASE_METHOD(Park, "A name in a script that the game's fonts lack is drawn from the system's") {
    const auto hub_of = [&](std::string_view name) {
        open();
        go(go::Hub{issue(name).account});
        return screenshot();
    };
    const auto menu_of = [&](std::string_view name) {
        hub_of(name);
        press("Escape");
        return screenshot().count(night_theme().muted);
    };
    // Boxes for missing characters would look the same for both.
    CHECK(hub_of("山田一") != hub_of("山鷲龍"));
    CHECK(menu_of("A鷲龍鷲龍") != menu_of("A一一一一"));
}

} // namespace
} // namespace wonderland::test
