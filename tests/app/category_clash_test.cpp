#include "app/park.hpp"
#include "engine/base/random.hpp"
#include "engine/games/category_clash/state.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <array>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view one_question =
    "title: Quiz\nrounds: 1\nseconds: 20\nletters: P\ncategories: Fruit\nunlisted: score\n";

/// Reads a match off the screen, by color.
struct Party : Park {
    /// It is the lowest thing of any size in the highlight's color.
    void click_main_button() {
        auto patches = screenshot().patches(night_theme().highlight());
        std::erase_if(patches, [](Rect box) { return box.w < 100; });
        REQUIRE_FALSE(patches.empty());
        click(patches.back().center());
    }

    /// The answers on show, from the top down.
    std::vector<Rect> cards() {
        let_play_run(2s);
        auto patches = screenshot().patches(night_theme().paper);
        std::erase_if(patches, [](Rect box) { return box.w < 150 || box.x > size.x / 2; });
        return patches;
    }

    /// How many players the final scores ring as winners.
    int winners() {
        let_play_run(2s);
        const auto patches = screenshot().patches(stage().theme().brand);
        return static_cast<int>(
            std::ranges::count_if(patches, [](Rect box) { return box.w > size.x / 2; }));
    }
};

} // namespace

TEST_CASE_METHOD(Party, "Category Clash is played to a win by keyboard alone", "[clash]") {
    const bool strikes = GENERATE(false, true);
    const Listing listing = play(one_question);
    for (const char* name : {"Rhea", "Wes"}) {
        type(name);
        press("Return");
    }
    press("Return");
    for (const char* answer : {"prickly pear", "Peach"}) {
        press("Return");
        type(answer);
        press("Return", 2);
    }
    press("Return");
    if (strikes) {
        press("Up");
        press("Space");
        press("Down");
    }
    REQUIRE_FALSE(record(listing).is_cleared());
    press("Return");
    CHECK(record(listing).is_cleared());
    CHECK(winners() == (strikes ? 1 : 2));
    press("Return");
    CHECK(scene() == "Results");
}

TEST_CASE_METHOD(Party, "Category Clash needs the keyboard only for typing", "[clash]") {
    const Listing listing = play(one_question);
    click_main_button();
    for (const char* answer : {"pear", "plum"}) {
        click_main_button();
        type(answer);
        click_main_button();
    }
    click_main_button();
    const auto answers = cards();
    REQUIRE(answers.size() == 2);
    click(answers.front().center());
    click_main_button();
    CHECK(record(listing).is_cleared());
    CHECK(winners() == 1);
    click_main_button();
    CHECK(scene() == "Results");
}

TEST_CASE_METHOD(Party, "One player seats a rival, rules on an answer, and is remembered",
                 "[clash]") {
    constexpr std::string_view birds = "title: Birds\nrounds: 1\nletters: P\ncategories: A bird\n";
    const bool counts = GENERATE(false, true);
    const Listing listing = play(birds);
    type("Rhea");
    click_on("Play solo");
    press("Right", 2);
    click_on("Start");
    press("Return");
    type("potoo");
    press("Return", 3);
    CHECK(shows("Does it count?"));
    if (counts) {
        tap(PadButton::left);
    }
    tap(PadButton::a, 2);
    CHECK(shows(counts ? "share the win" : "Gizmo wins"));
    CHECK(record(listing).is_cleared() == counts);

    press("Return");
    press("Escape");
    play(birds);
    CHECK(shows("Wacky"));
    press("Return");
    CHECK(shows("Ready, Rhea?"));
}

TEST_CASE("Between turns nothing shows of the letter, the categories or the answers", "[clash]") {
    const auto frames_of = [](std::string_view secrets, const std::string& answer) {
        Park park;
        park.play(fmt::format("title: Quiz\nrounds: 1\nseconds: 20\n{}", secrets));
        park.let_play_run(1s);
        park.press("Return", 2);
        park.type(answer);
        std::vector frames{park.screenshot()};
        for (const Millis wait : {20'000ms, ClashState::pens_down_time}) {
            park.let_play_run(wait);
            frames.push_back(park.screenshot());
        }
        return frames;
    };
    const auto one = frames_of("letters: P\ncategories: Fruit\n", "pear");
    const auto other = frames_of("letters: B\ncategories: City\n", "x");
    CHECK(one[0] != other[0]);
    CHECK(one[1] == other[1]);
    CHECK(one[2] == other[2]);
}

TEST_CASE_METHOD(Party, "A wrong first letter is marked while it is typed", "[clash]") {
    play(one_question);
    press("Return", 2);
    const auto marked = [&] { return screenshot().largest_patch(night_theme().bad).w > 200; };
    type("ap");
    CHECK(marked());
    press("Home");
    press("Delete");
    CHECK_FALSE(marked());
}

TEST_CASE_METHOD(Party, "A long answer shows its start once the focus has left it", "[clash]") {
    enter();
    preferences().text_percent = 200;
    play(one_question);
    press("Return", 2);
    type("Pear WWWWWWWWWWWWWWWWWWWW cake");
    CHECK(shows("cake"));
    CHECK_FALSE(shows("Pear"));
    press("Tab");
    CHECK(shows("Pear"));
    CHECK_FALSE(shows("cake"));
}

TEST_CASE_METHOD(Party, "With large text, a long answer sheet scrolls", "[clash]") {
    enter();
    preferences().text_percent = 200;
    play("game: category-clash\nsize: 1x10\n");
    press("Return", 2);
    type("111");
    REQUIRE(shows("111"));
    press("Down", 9);
    type("999");
    CHECK(shows("999"));
    CHECK_FALSE(shows("111"));

    send(ScrollInput{-10});
    CHECK(shows("111"));
    CHECK_FALSE(shows("999"));
    SECTION("typing brings its field back") {
        type("9");
        CHECK(shows("9999"));
    }
    SECTION("a click finds the row that is in sight") {
        click_on("111");
        type("2");
        CHECK(shows("1112"));
    }
}

TEST_CASE_METHOD(Party, "Keys pressed just after time runs out don't start the next turn",
                 "[clash]") {
    play(one_question);
    press("Return", 2);
    type("pinea");
    let_play_run(20s);
    type("pple ");
    press("Return", 2);
    let_play_run(1min);
    press("Return", 4);
    CHECK(cards().size() == 1);
    press("Return");
    CHECK(winners() == 1);
}

TEST_CASE_METHOD(Party, "Random input in Category Clash breaks nothing", "[clash]") {
    constexpr std::array keys{"Return", "Return", "Return", "Return",    "Return", "Space",
                              "Tab",    "Up",     "Down",   "Left",      "Right",  "Backspace",
                              "Delete", "Home",   "PageUp", "shift+Tab", "ctrl+Z"};
    constexpr std::array texts{"p", "Pear ", "é%s#|\"", "e\u0301🍐"};
    Random random("party");
    const Listing listing = play("game: category-clash\ntutorial: yes\nsize: 2x3\nseconds: 9\n");
    for (int step = 0; step < 3000 && !record(listing).is_cleared(); ++step) {
        let_play_run(Millis{random.below(1200)});
        if (const int roll = random.below(100); roll < 65) {
            press(random.pick(keys));
        } else if (roll < 80) {
            type(random.pick(texts));
        } else if (roll < 96) {
            const int x = random.below(700);
            click({to_float(x), to_float(random.below(660))});
        } else {
            draw();
        }
    }
    CHECK(record(listing).is_cleared());
}

} // namespace wonderland::test
