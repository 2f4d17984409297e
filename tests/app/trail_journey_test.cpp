#include "app/park.hpp"
#include "engine/base/random.hpp"
#include "support/catch.hpp"
#include "support/keyboard_player.hpp"

#include <array>
#include <set>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

const std::string walk = "title: Walk\nquestions: walk\ntrail: 5 6 1\n";
const std::string echoes = "title: Echoes\nquestions: n-back\nback: 1\ntrail: 4 4 7\n";
const std::string sums = "title: Sums\nquestions: total\npace: 1\nhold: 0\ntrail: 4 -1 7\n";

/// The middle of the last thing drawn that bears exactly these words.
Point place_of_words(Park& park, std::string_view text) {
    const auto all = park.skim();
    const auto found = std::ranges::find(all.rbegin(), all.rend(), text, &Words::text);
    REQUIRE(found != all.rend());
    return found->lettering.pixels.center();
}

TEST_CASE_METHOD(Park, "Each later kind of trail is won by keyboard alone", "[trail]") {
    const std::string text = GENERATE(
        "questions: walk reverse\nswaps: 2", "questions: where recall\nlength: 16\nswaps: 3",
        "questions: n-back", "questions: total where median\nannounce: after\nrounds: 6");
    const Listing listing = play("title: T\ngame: memory-trail\nseed: s\n" + text +
                                 GENERATE("\npace: 1", "\npace: own"));
    win_by_keyboard(*this, *listing.level);
    CHECK(record(listing).is_cleared());
}

TEST_CASE_METHOD(Park, "A walk is clicked out on the stones that showed its numbers", "[trail]") {
    const Listing listing = play("pace: own\n" + walk);
    const std::array stones{place_of_words(*this, "1"), place_of_words(*this, "2"),
                            place_of_words(*this, "3")};
    click_on("I'm ready");
    for (const Point stone : stones) {
        click(stone);
        click(stone); // A double click is no wrong step.
    }
    CHECK(record(listing).is_cleared());
}

TEST_CASE_METHOD(Park, "A controller walks from the middle of the field", "[trail]") {
    const Listing listing = play(walk);
    let_play_run(10s);
    skim();
    for (const PadButton button : {PadButton::a, PadButton::right, PadButton::a, PadButton::up,
                                   PadButton::left, PadButton::left, PadButton::a}) {
        tap(button);
    }
    CHECK(record(listing).is_cleared());
}

TEST_CASE_METHOD(Park, "N-back is answered by mouse, and by controller", "[trail]") {
    const Listing listing = play(echoes);
    let_play_run(10s);
    REQUIRE(shows("Is this 4 the same"));
    const auto words = skim();
    click(std::ranges::find(words, "Yes", &Words::text)->lettering.pixels.center());
    tap(PadButton::right);
    CHECK(record(listing).is_cleared());
}

TEST_CASE_METHOD(Park, "Until a surprise is asked, every question looks the same", "[trail]") {
    std::set<std::string> screens;
    for (const char* questions : {"total where", "where total"}) {
        play(fmt::format(
            "title: T\nannounce: after\nswaps: 1\nmedals: 9 9 9\ntrail: 1 2 3\nquestions: {}",
            questions));
        let_play_run(3500ms);
        std::string screen;
        for (const auto& [text, look] : skim()) {
            const bool lists_them =
                text.find("total") != std::string::npos || text.find("where") != std::string::npos;
            screen += lists_them ? "" : fmt::format("{} at {:.0f}|", text, look.pixels.y);
        }
        screens.insert(screen);
    }
    CHECK(screens.size() == 1);
}

TEST_CASE_METHOD(Park, "A hint names a technique, and gives no answer while stones show",
                 "[trail]") {
    const Listing listing = play(sums);
    press("H", 2);
    CHECK(shows("Running total:"));
    press("F1");
    CHECK_FALSE(shows("answer is 10"));
    let_play_run(5s);
    CHECK(shows("answer is 10"));
    type("10");
    press("Return");
    CHECK(record(listing).best_assisted_time);
}

TEST_CASE_METHOD(Park, "The pace is remembered, and holds from the first stone", "[trail]") {
    const Listing listing = play(sums);
    press("Tab", 2);
    CHECK(shows("Pace: slowest"));
    let_play_run(7s);
    type("10");
    press("Return");
    REQUIRE(record(listing).is_cleared());

    play("lives: 2\n" + sums);
    let_play_run(6s);
    CHECK_FALSE(shows("What was the total?"));
    let_play_run(1s);
    CHECK(shows("What was the total?"));
}

TEST_CASE_METHOD(Park, "A change of pace keeps what has been typed", "[trail]") {
    const Listing listing = play(sums);
    let_play_run(5s);
    type("1");
    tap(PadButton::right_bumper);
    CHECK(shows("Pace: slow"));
    type("0");
    press("Return");
    CHECK(record(listing).is_cleared());
}

TEST_CASE_METHOD(Park, "Random input breaks nothing on a journey", "[trail]") {
    const std::string text = GENERATE("length: 3\npace: own", "length: 30\npace: 0.1");
    play("title: Monkey\ngame: memory-trail\ntutorial: yes\njourney: yes\nlives: 9\n" + text);
    if (scene() == "Paused") { // A tutorial with a pace waits for its first words to be read.
        press("Return");
    }
    Random random(text);
    for (int step = 0; step < 300 && scene() == "Monkey"; ++step) {
        type(random.pick(std::array{"0", "1", "2", " "}));
        press(random.pick(std::array{"Return", "Return", "Backspace", "Down", "Left", "Tab"}));
        const float across = to_float(random.below(700));
        click({across, to_float(random.below(650))});
        let_play_run(Millis{random.below(1500)});
        skim();
    }
    CHECK((scene() == "Monkey" || scene() == "Results"));
}

} // namespace
} // namespace wonderland::test
