#include "app/park.hpp"
#include "engine/games/registry.hpp"
#include "support/catch.hpp"

#include <algorithm>

namespace wonderland::test {
namespace {

using Phase = PointerInput::Phase;

/// A small phone, with nothing but a finger and its own keyboard.
struct Phone {
    static constexpr Point size{360, 640};
    static constexpr float keyboard_top = size.y * 0.55F;

    /// The middle of the last text that begins with these words.
    Point place_of(std::string_view words) {
        const auto all = park.skim();
        const auto found = std::find_if(all.rbegin(), all.rend(), [&](const Words& any) {
            return any.text.starts_with(words);
        });
        INFO(words << " in " << park.scene());
        REQUIRE(found != all.rend());
        return found->lettering.pixels.center();
    }
    void drag(Point from, Point to) {
        park.send(PointerInput{Phase::press, from, true, true});
        park.send(PointerInput{Phase::move, mix(from, to, 0.5F), true, true});
        park.send(PointerInput{Phase::move, to, true, true});
        park.send(PointerInput{Phase::release, to, false, true});
    }
    void tap(Point at) { drag(at, at + Point{2, 3}); }
    void tap(std::string_view words) { tap(place_of(words)); }
    /// The same for a button of the bar, which may be behind More.
    void use(std::string_view words) {
        if (!park.shows(words)) {
            tap("More");
        }
        tap(words);
    }
    [[nodiscard]] Typing typing() { return park.stage().typing(); }

    Park park{size};
};

TEST_CASE_METHOD(Phone, "A finger alone goes from the login to a level and the settings and back") {
    park.open();
    tap("Ticket booth");
    CHECK(typing() == Typing::nothing);
    tap("Your name");
    REQUIRE(typing() == Typing::text);
    park.send(TextInput{"Ada"});
    CHECK(place_of("Ada").y < keyboard_top);
    tap("Get my ticket");
    REQUIRE(park.scene() == "Your ticket");
    CHECK(typing() == Typing::nothing);
    tap("My own device");

    tap("Numbers Search");
    REQUIRE(park.scene() == "Numbers Search");
    tap("Play");
    REQUIRE(park.stage().top().is_running());
    CHECK_FALSE(park.shows("Esc"));
    tap("Pause");
    REQUIRE(park.scene() == "Paused");
    tap("Settings");
    tap("Reduce motion");
    CHECK(park.preferences().reduced_motion);
    tap("Done");
    tap("Leave the level");
    REQUIRE(park.scene() == "Numbers Search");
    tap("Back");
    tap("Menu");
    tap("Sign out");
    CHECK(park.scene() == "Sign in");
}

TEST_CASE_METHOD(Phone, "What the bar has no room for is behind More") {
    park.enter();
    park.preferences().text_percent = 200;
    park.go(go::Levels{&numbers_search});
    CHECK(place_of("Back").x < place_of("Free play").x);
    REQUIRE_FALSE(park.shows("Print"));
    const Point more = place_of("More");
    const Point level = place_of("Play");
    tap(more);
    REQUIRE(park.shows("Print"));

    SECTION("and a tap on one does it") {
        tap("Print");
        CHECK(park.scene() == "Print");
    }
    SECTION("and a tap elsewhere only closes the list") {
        tap(level);
        CHECK(park.scene() == "Numbers Search");
        CHECK_FALSE(park.shows("Print"));
    }
    SECTION("as Back does") {
        park.press("Escape");
        CHECK(park.scene() == "Numbers Search");
        CHECK_FALSE(park.shows("Print"));
    }
}

TEST_CASE_METHOD(Phone, "A first tap picks a level out for the bar to act on") {
    park.enter();
    park.go(go::Levels{&numbers_search});
    const Point next_row = place_of("Play") + Point{0, 56};
    tap(next_row);
    REQUIRE(park.scene() == "Numbers Search");
    CHECK(place_of("Play").y > next_row.y - 22);
    tap(next_row);
    CHECK(park.stage().top().is_running());
}

TEST_CASE_METHOD(Phone, "A swipe turns a list's page and chooses nothing") {
    park.enter();
    park.go(go::Prizes{});
    tap("Achievements");
    REQUIRE(park.shows("More (1 of"));
    drag({300, 300}, {100, 300});
    CHECK(park.scene() == "Prizes");
    CHECK(park.shows("More (2 of"));
    drag({180, 280}, {180, 420});
    CHECK(park.shows("More (1 of"));
}

TEST_CASE_METHOD(Phone, "A drag scrolls a form without pressing what it began on") {
    park.enter();
    park.go(go::ClassSet{});
    const Point difficulty = place_of("Difficulty");
    const Point close = place_of("Close");
    REQUIRE_FALSE(park.shows("Large print"));
    drag(close, close - Point{0, 60});
    REQUIRE(park.scene() == "Class set");
    CHECK(std::abs(place_of("Difficulty").y - (difficulty.y - 60)) < 3);
    drag({180, 560}, {180, 100});
    CHECK(park.shows("Large print"));
    CHECK(typing() == Typing::nothing);
}

TEST_CASE_METHOD(Phone, "A field takes text only after a tap and stays above the keyboard") {
    park.enter();
    tap("Speedrun");
    drag({180, 500}, {180, 100});
    REQUIRE(place_of("A friend's code").y > keyboard_top);
    tap("A friend's code");
    CHECK(typing() == Typing::text);
    park.send(TextInput{"abcd"});
    park.press("Backspace");
    CHECK(place_of("abc").y < keyboard_top);
    CHECK_FALSE(park.shows("abcd"));
    tap(Point{180, 450});
    CHECK(typing() == Typing::nothing);

    park.go(go::Packs{}); // Its first control is a field.
    CHECK(typing() == Typing::nothing);
}

TEST_CASE_METHOD(Phone, "A ticket's field asks for digits") {
    park.issue("Ada");
    park.open();
    tap("16-digit");
    CHECK(typing() == Typing::digits);
}

TEST_CASE_METHOD(Phone, "In an upright workshop a finger turns to the board and types on it") {
    park.enter();
    park.go(go::Workshop{{"grid:\n1 2\n3 4\nfind: 12\n"}});
    tap("To the board");
    CHECK_FALSE(park.shows("Twists"));
    CHECK(typing() == Typing::nothing);
    use("Type");
    REQUIRE(typing() == Typing::text);
    park.send(TextInput{"9"});
    CHECK(park.scene() == "Workshop (unsaved)");
    CHECK(place_of("4").y < keyboard_top);
    tap("To the panel");
    CHECK(park.shows("Twists"));
    CHECK(typing() == Typing::nothing);
}

} // namespace
} // namespace wonderland::test
