#include "app/park.hpp"
#include "engine/base/random.hpp"
#include "support/catch.hpp"
#include "support/keyboard_player.hpp"
#include "support/trail_mouse.hpp"

#include <array>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

// R restarts and H hints on other boards, and here they must type.
const std::string folds = "title: Folds\nquestions: fold\ntrails:\n0 7 R H É\nW 1 0\n";
const std::string columns = "title: Columns\nquestions: column\ngrids: 1 2 / 1 3 / 1 2\n";
const std::string swaps = "title: Swaps\nquestions: swap column\ngrids: 10 -2 3 / -4 50 -6\n";

TEST_CASE_METHOD(Park, "A fold, a column and a swap are each won by keyboard alone", "[trail]") {
    const std::string text = GENERATE(folds, columns, swaps);
    const Listing listing = play(GENERATE("pace: 1\n", "pace: own\nshow: one\n") + text);
    win_by_keyboard(*this, *listing.level);
    CHECK(record(listing).is_cleared());
}

TEST_CASE_METHOD(Park, "A fold, a column and a swap are each won by mouse alone", "[trail]") {
    const Listing listing = play("pace: own\n" + GENERATE(folds, columns, swaps));
    const auto letters = dynamic_cast<const TrailPuzzle&>(*listing.level->puzzle).alphabet();
    win_trail_by_mouse(*this, *listing.level,
                       [&](bool /*asking*/) { return SeenDesk::in(screenshot(), letters); });
    CHECK(record(listing).is_cleared());
}

TEST_CASE_METHOD(Park, "A slip in a fold costs no life, and stays to be mended", "[trail]") {
    const Listing listing = play("title: T\nquestions: fold\npace: own\nlives: 1\ntrail: U P 0 7");
    press("Return");
    type("up07");
    press("Return");
    press("Left");
    press("Backspace");
    press("Return");
    CHECK(record(listing).is_cleared());
}

TEST_CASE_METHOD(Park, "The grid turns over when a swap is asked, and then lies still", "[trail]") {
    play("pace: own\n" + swaps);
    press("Return");
    // Blank stones are the only round patches of this color on the paper.
    const auto stones = [&] {
        const Screenshot frame = screenshot();
        const Rect paper = frame.largest_patch(night_theme().paper);
        auto boxes = frame.patches(stage().theme().raised);
        std::erase_if(boxes, [&](Rect box) { return !paper.contains(box.center()) || box.w < 20; });
        return boxes;
    };
    CHECK(stones().size() == 6);
    let_play_run(2s);
    const auto turned = stones();
    REQUIRE(turned.size() == 12);
    // The copy has three rows, so it alone reaches the top one.
    CHECK(turned[0].y == turned[1].y);
    CHECK(turned[1].y < turned[2].y);
    let_play_run(2s);
    CHECK(stones() == turned);
}

TEST_CASE_METHOD(Park, "Random input breaks nothing in folds and grids", "[trail]") {
    const std::string text = GENERATE("questions: fold\nlength: 3..40\nshow: one\npace: 0.1",
                                      "questions: column swap\nsize: 2x6\npace: own");
    play("title: Monkey\ngame: memory-trail\ntutorial: yes\nrounds: endless\nlives: 9\n" + text);
    if (scene() == "Paused") {
        click_on("Start");
    }
    Random random(text);
    for (int step = 0; step < 150 && scene() == "Monkey"; ++step) {
        type(random.pick(std::array{"0", "1", "2", "a", "r", " ", "é"}));
        press(random.pick(std::array{"Return", "Return", "Backspace", "Backspace", "Left"}));
        const float across = to_float(random.below(700));
        click({across, to_float(random.below(650))});
        let_play_run(Millis{random.below(900)});
        if (step % 15 == 0) {
            draw();
        }
    }
    CHECK((scene() == "Monkey" || scene() == "Results"));
}

} // namespace
} // namespace wonderland::test
