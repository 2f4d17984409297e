#include "app/park.hpp"
#include "engine/base/random.hpp"
#include "support/catch.hpp"
#include "support/keyboard_player.hpp"
#include "support/tour_level.hpp"

#include <array>

namespace wonderland::test {

TEST_CASE_METHOD(Park, "A tour is won with the arrows and Space alone", "[knight]") {
    const Listing listing = play("game: knights-tour\nsize: 5x6\ntargets: 0\n");
    Cell cursor;
    for (const Cell square : tour_of(*listing.level)) {
        walk_cursor(*this, cursor, square);
        press("space");
    }
    CHECK(record(listing).best_time);
}

TEST_CASE_METHOD(Park, "The cursor starts on the knight, also where the board zooms", "[knight]") {
    const int side = GENERATE(6, 24);
    const Listing listing = play(fmt::format("game: knights-tour\nsize: {}\nseed: far\n", side));
    CHECK(shows("Zoom in") == (side == 24));
    const TourPath& tour = tour_of(*listing.level);
    Cell cursor = tour.front();
    REQUIRE(cursor != Cell{});
    for (const Cell square : std::span(tour).subspan(1)) {
        walk_cursor(*this, cursor, square);
        press("space");
    }
    CHECK(record(listing).is_cleared());
}

TEST_CASE_METHOD(Park, "One key says whether a tour is right so far", "[knight]") {
    play(canter_level);
    press("space", 3);
    press("K");
    CHECK(shows("Yes, all"));
    press("shift+Tab");
    press("space");
    press("K");
    CHECK(shows("No, something"));
}

TEST_CASE_METHOD(Park, "Tab aims at the legal moves, and Space takes a forced one", "[knight]") {
    const Listing listing = play(canter_level);
    press("space", 3);
    // Step 5 has two moves, so Space alone does nothing, and the second is a dead end.
    press("space");
    press("shift+Tab");
    press("space");
    press("Backspace");
    for (int step = 5; step <= 12; ++step) {
        REQUIRE_FALSE(record(listing).best_time);
        press("Tab", step == 8 ? 2 : 1);
        press("space");
    }
    CHECK(record(listing).best_time);
}

TEST_CASE_METHOD(Park, "A tour is won by mouse alone, out of a dead end", "[knight]") {
    const Listing listing = play(canter_level);
    const SeenBoard board = SeenBoard::in(screenshot(), canter_board);
    REQUIRE(board.is_whole());
    const Color alarm = night_theme().paints[0];
    const TourPath& tour = tour_of(*listing.level);
    for (const Cell square : {tour[1], tour[2], tour[3], Cell{2, 2}}) {
        click(board.center_of(square));
    }
    CHECK(screenshot().largest_patch(alarm).w >= board.sheet.w);

    click(board.center_of(tour[1]));
    CHECK(screenshot().largest_patch(alarm).w < board.cell_size());
    for (const Cell square : std::span(tour).subspan(2)) {
        click(board.center_of(square));
    }
    CHECK(record(listing).best_time);
}

TEST_CASE_METHOD(Park, "Random input leaves a tour that can still be won", "[knight]") {
    const Listing listing = play("game: knights-tour\ntutorial: yes\nsize: 7x8\ntargets: 0\n");
    const SeenBoard board = SeenBoard::in(screenshot(), {7, 8});
    constexpr std::array keys{"Tab",  "Tab",  "shift+Tab", "space",  "space",  "Return",   "H",
                              "Left", "Down", "Right",     "ctrl+Z", "ctrl+Y", "Backspace"};
    Random random("knight");
    for (int turn = 0; turn < 600; ++turn) {
        let_play_run(Millis{random.below(200)});
        if (random.chance(20)) {
            click(board.center_of(board.size.cell_at(random.below(board.size.area()))));
        } else {
            press(random.pick(keys));
        }
        if (turn % 100 == 0) {
            draw();
        }
    }
    press("Backspace", board.size.area());
    for (const Cell square : tour_of(*listing.level)) {
        click(board.center_of(square));
    }
    CHECK(record(listing).is_cleared());
}

} // namespace wonderland::test
