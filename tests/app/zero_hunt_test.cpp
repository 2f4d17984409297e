#include "app/park.hpp"
#include "engine/base/random.hpp"
#include "support/catch.hpp"
#include "support/keyboard_player.hpp"
#include "support/zero_levels.hpp"

#include <array>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

struct ZeroPark : Park {
    Listing listing = play(zero_level);
    SeenBoard board = SeenBoard::in(screenshot(), zero_board);

    void drag(Cell from, Point to) {
        move_to(board.center_of(from));
        hold_button();
        move_to(to);
        release_button();
    }
    std::ptrdiff_t struck() {
        return std::ranges::count_if(skim(), [&](const Words& words) {
            return board.sheet.contains(words.lettering.pixels.center()) &&
                   words.lettering.color.a < 255;
        });
    }
    void click_corners(SubRect rect) {
        click(board.center_of(rect.first));
        click(board.center_of(rect.last));
    }
    std::optional<Millis> time_of_finishing() {
        let_play_run(2s);
        for (const SubRect rect : zero_answers) {
            click_corners(rect);
        }
        return record(listing).best_time;
    }
};

} // namespace

TEST_CASE_METHOD(ZeroPark, "A hunt is won by keyboard alone", "[zero]") {
    let_play_run(2s);
    win_by_keyboard(*this, *listing.level);
    CHECK(record(listing).best_time == 2s);
}

TEST_CASE_METHOD(ZeroPark, "A hunt is won by drags that run backward or off the board", "[zero]") {
    drag({0, 2}, {-50, -50});
    drag({1, 1}, board.center_of({0, 2}));
    CHECK_FALSE(record(listing).is_cleared());
    let_play_run(2s);
    click_corners(zero_cell);
    CHECK(record(listing).best_time == 2s);
}

TEST_CASE_METHOD(ZeroPark, "A missed rectangle costs its penalty", "[zero]") {
    click_corners({{0, 0}, {1, 1}});
    CHECK(time_of_finishing() == 5s);
}

TEST_CASE_METHOD(ZeroPark, "Putting a selection down costs nothing", "[zero]") {
    click_corners({{1, 1}, {1, 1}});
    press("Space");
    press("Right");
    press("Escape");
    CHECK(time_of_finishing() == 2s);
}

TEST_CASE_METHOD(ZeroPark, "Tab lights up each find in turn, and then none", "[zero]") {
    click_corners(zero_block);
    let_play_run(5s);
    const auto lit_area = [&] { return screenshot().count(night_theme().accent_at(0)); };
    const int unlit = lit_area();
    press("Tab");
    CHECK(to_float(lit_area() - unlit) > board.cell_size() * board.cell_size());
    press("Tab");
    CHECK(lit_area() == unlit);
}

TEST_CASE_METHOD(ZeroPark, "Cells are struck out by mouse, keys or controller, for nothing",
                 "[zero]") {
    click_on("Strike out");
    click_corners({{0, 0}, {1, 1}});
    CHECK(struck() == 2);
    press("space");
    CHECK(struck() == 1);
    press("P");
    tap(PadButton::x);
    tap(PadButton::right);
    tap(PadButton::a);
    CHECK(struck() == 2);
    press("Backspace");
    CHECK(struck() == 0);
    press("Escape");
    CHECK(time_of_finishing() == 2s);
}

TEST_CASE_METHOD(ZeroPark, "A drag does to every cell that it passes what it did to the first",
                 "[zero]") {
    click_on("Strike out");
    drag({0, 0}, board.center_of({0, 2}));
    CHECK(struck() == 3);
    drag({1, 1}, board.center_of({0, 0}));
    CHECK(struck() == 4);
    drag({0, 2}, board.center_of({0, 1}));
    CHECK(struck() == 2);
    move_to(board.center_of({1, 1}));
    CHECK(struck() == 2);
}

TEST_CASE_METHOD(ZeroPark, "A hunt's hints give the place, the technique, then the move",
                 "[zero]") {
    press("H");
    CHECK(shows("1×1 rectangle"));
    press("H");
    CHECK(shows("Lone zero"));
    press("H");
    CHECK(shows("dotted"));
}

TEST_CASE_METHOD(Park, "A large hunt zooms at large text, and is still won by keys", "[zero]") {
    enter();
    preferences().text_percent = 200;
    const Listing listing = play("game: zero-hunt\nsize: 12\n");
    CHECK(shows("Zoom in"));
    win_by_keyboard(*this, *listing.level);
    CHECK(record(listing).is_cleared());
}

TEST_CASE_METHOD(Park, "A rectangle dragged past the edge of a zoomed hunt pans it", "[zero]") {
    enter();
    preferences().text_percent = 200;
    play("game: zero-hunt\nsize: 12\ntargets: 6\n");
    const Rect window = screenshot().largest_patch(night_theme().paper);
    move_to(window.at(0.1F, 0.07F));
    hold_button();
    move_to(window.at(1.2F, 0.3F));
    CHECK_FALSE(shows("×12"));
    let_play_run(5s);
    CHECK(shows("×12"));
}

TEST_CASE_METHOD(Park, "Random input breaks no hunt, and no lesson", "[zero]") {
    constexpr std::array keys{"Space", "Space", "Up",  "Down", "Left",
                              "Right", "H",     "Tab", "P",    "Backspace"};
    play(fmt::format("title: Hunt\ngame: zero-hunt\ntutorial: yes\n{}",
                     GENERATE("difficulty: easy", "size: 12\ntargets: 60")));
    Random random("hunt");
    for (int step = 0; step < 300; ++step) {
        const float x = to_float(random.below(1000));
        const Point point{x, to_float(random.below(640))};
        let_play_run(Millis{random.below(200)});
        if (random.chance(50)) {
            press(random.pick(keys));
        } else {
            move_to(point);
            random.chance(50) ? hold_button() : release_button();
        }
        if (step % 50 == 0) {
            REQUIRE_NOTHROW(draw());
        }
    }
    CHECK(scene() == "Hunt");
}

} // namespace wonderland::test
