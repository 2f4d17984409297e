#include "app/park.hpp"
#include "engine/base/text.hpp"
#include "support/catch.hpp"
#include "support/keyboard_player.hpp"
#include "support/level_text.hpp"

#include <string>

namespace wonderland::test {
namespace {

constexpr std::string_view bending = "winding: yes\ntiled: yes\ngrid:\n1 2 5\n4 3 6\n9 8 7\n"
                                     "find: 1234, 56789\n";

/// A park whose board has each digit once.
struct DigitPark : Park {
    Point at(char digit) {
        // A medal bears a digit too, but a smaller one.
        const auto size = [&](const Words& words) {
            return words.text == std::string(1, digit) ? words.lettering.size : 0;
        };
        return std::ranges::max(read(), {}, size).lettering.pixels.center();
    }
    void drag_over(std::string_view digits) {
        const auto points = map_to_vector(digits, [&](char digit) { return at(digit); });
        move_to(points.front());
        hold_button();
        for (const Point point : points) {
            move_to(point);
        }
        release_button();
    }
};

TEST_CASE_METHOD(DigitPark, "A winding target is dragged, or clicked cell by cell", "[search]") {
    const Listing listing = play(bending);
    drag_over("125");
    CHECK(shows("125 is a miss"));
    drag_over("125234"); // Going back shortens it.
    CHECK(shows("1 of 2"));
    for (const Point point : {at('9'), at('7'), at('5'), at('5')}) {
        click(point);
    }
    CHECK(record(listing).is_cleared());
}

TEST_CASE_METHOD(Park, "One click picks an answer that has a cell to itself", "[search]") {
    const Listing listing =
        play("self-checking: yes\ngrid:\n30 56\n3/4 21\nfind:\n56 = 7 × 8\n3/4 = 1/2 + 1/4");
    CHECK(shows("pick its answer"));
    CHECK_FALSE(shows("Runs"));
    click_on("21");
    CHECK(shows("Miss: +3 s"));
    click_on("56");
    CHECK(shows("1 of 2"));
    click_on("3/4");
    CHECK(record(listing).is_cleared());
}

TEST_CASE_METHOD(DigitPark, "An amount is dragged with its mark, and listed as typed", "[search]") {
    play("grid:\n4 · 5 0\n7 8 9 6\nfind:\n£4.50 = £9 ÷ 2\n789");
    drag_over("40");
    CHECK(shows("£4.50"));
}

TEST_CASE_METHOD(Park, "Sums are won by keyboard, however they are hidden", "[search]") {
    const std::string text =
        GENERATE("sums: times 6..9", "sums: divide", "sums: money\nhide: digits");
    const Listing listing = play(text);
    win_by_keyboard(*this, level_of(text));
    CHECK(record(listing).is_cleared());
}

TEST_CASE_METHOD(Park, "A tutorial shows the first winding target", "[search]") {
    play("tutorial: yes\n" + std::string(bending));
    CHECK(shows("1234 bends!"));
}

TEST_CASE_METHOD(DigitPark, "A winding target is steered with a controller", "[search]") {
    play(bending);
    for (const PadButton button :
         {PadButton::a, PadButton::right, PadButton::down, PadButton::left, PadButton::a}) {
        tap(button);
    }
    CHECK(shows("1 of 2"));
}

TEST_CASE_METHOD(Park, "Riddles, winding targets and shapes are won by keyboard", "[search]") {
    const std::string text = GENERATE("riddles: yes", "winding: yes\ndifficulty: hard",
                                      "winding: yes\nshape: heart", "shape: diamond");
    const Listing listing = play("game: numbers-search\n" + text);
    win_by_keyboard(*this, level_of("game: numbers-search\n" + text));
    CHECK(record(listing).is_cleared());
}

TEST_CASE_METHOD(Park, "A search's hints say where, then how, then the move", "[search]") {
    play("grid:\n9 7 4\n1 0 2\n0 0 0\nfind: three that sum to 20");
    for (const char* words : {"The answer to", "Running total", "From the ringed"}) {
        press("H");
        let_play_run(std::chrono::seconds{5});
        CHECK(shows(words));
    }
}

TEST_CASE_METHOD(DigitPark, "Starts light up for a digit, a pointer or Tab", "[search]") {
    const bool winds = GENERATE(false, true);
    play(winds ? bending : "grid:\n1 2 3 4\n5 6 7 8\nfind: 1234, 5678");
    const auto bare_paper = [&] { return screenshot().count(night_theme().paper); };
    move_to({1, 1});
    const int unlit = bare_paper();
    press("5");
    CHECK(bare_paper() < unlit);
    press("5");
    CHECK(bare_paper() == unlit);
    press("Tab");
    CHECK(bare_paper() < unlit);
    press("Tab", 2);
    CHECK(bare_paper() == unlit);
    const auto all = read();
    move_to(std::ranges::find(all, "1234", &Words::text)->lettering.pixels.center());
    CHECK(bare_paper() < unlit);
}

TEST_CASE_METHOD(Park, "The workshop previews winding targets, and lays them out", "[search]") {
    enter();
    go(go::Workshop{{"winding: yes\ngrid:\n1 2 5 0\n4 3 6 0\n0 0 0 0\nfind: 1234\n"}});
    CHECK(shows("Bends"));
    click_on("Generate");
    CHECK(scene() == "Workshop (unsaved)");
    CHECK(shows("Bends"));
    CHECK_FALSE(shows("Can't generate"));
}

} // namespace
} // namespace wonderland::test
