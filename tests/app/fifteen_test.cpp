#include "app/park.hpp"
#include "engine/base/random.hpp"
#include "games/fifteen/coaching.hpp"
#include "support/catch.hpp"
#include "support/fifteen_board.hpp"
#include "support/fifteen_games.hpp"
#include "support/keyboard_player.hpp"

#include <array>
#include <string>
#include <tuple>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view against_the_champion =
    "title: Duel\ngame: fifteen\ntutorial: yes\nopponent: hard\nside: two\n";

TEST_CASE_METHOD(Park, "Fifteen is won by keyboard alone, and its message waits", "[fifteen]") {
    const Listing listing = play(fifteen_for_two);
    Cell cursor;
    for (const Cell cell : fifteen_won_by_one) {
        CHECK_FALSE(record(listing).is_cleared());
        walk_cursor(*this, cursor, cell);
        press("space", 2);
    }
    CHECK(record(listing).is_cleared());
    let_play_run(1min);
    draw();
    CHECK(scene() == "Duel");
    press("Return");
    CHECK(scene() == "Results");
}

TEST_CASE_METHOD(Park, "Fifteen is won by mouse alone, on black", "[fifteen]") {
    const Listing listing = play(fifteen_for_two);
    const Screenshot frame = screenshot();
    const SeenBoard board = fifteen_board_in(frame);
    REQUIRE(board.is_whole());
    CHECK(frame.largest_patch(Color::hex(0x000000)).contains(board.sheet.center()));
    for (const Cell cell : fifteen_won_by_two) {
        CHECK_FALSE(record(listing).is_cleared());
        let_play_run(19s);
        click(board.center_of(cell));
    }
    CHECK(record(listing).is_cleared());
}

TEST_CASE_METHOD(Park, "A click on a taken cell of Fifteen buys no time", "[fifteen]") {
    const Listing listing = play(fifteen_for_two);
    const Point corner = fifteen_board_in(screenshot()).center_of({0, 0});
    let_play_run(1s);
    click(corner);
    let_play_run(19'999ms);
    click(corner);
    CHECK_FALSE(record(listing).is_cleared());
    let_play_run(1ms);
    draw();
    CHECK(record(listing).is_cleared());
}

TEST_CASE_METHOD(Park, "Playing at the hints' stars holds the hard computer to a draw",
                 "[fifteen]") {
    const Listing listing = play(against_the_champion);
    const SeenBoard board = fifteen_board_in(screenshot());
    for (int turn = 0; turn < 4; ++turn) {
        let_play_run(1s);
        press("H");
        auto stars = screenshot().patches(night_theme().accent(Accent::yellow));
        std::erase_if(stars, [&](Rect star) { return !board.sheet.contains(star.center()); });
        REQUIRE_FALSE(stars.empty());
        click(stars.front().center());
    }
    let_play_run(1s);
    draw();
    CHECK(record(listing).is_cleared());
}

TEST_CASE_METHOD(Park, "Random input leaves Fifteen able to end", "[fifteen]") {
    constexpr std::array keys{"Up", "Down", "Left", "Right", "space", "H", "ctrl+Z", "Tab"};
    Random random("monkey");
    for (int game = 0; game < 6; ++game) {
        play(game % 2 == 0 ? against_the_champion : fifteen_for_two);
        for (int step = 0; step < 60; ++step) {
            press(random.pick(keys));
            const float x = to_float(random.below(700));
            click({x, to_float(random.below(650))});
            let_play_run(Millis{random.below(400)});
            if (step % 20 == 0) {
                draw();
            }
        }
        let_play_run(21s);
        press("Return");
        REQUIRE(scene() == "Results");
        press("Escape");
    }
}

TEST_CASE("Fifteen's lessons and hints fit the host's bubble in every turn", "[fifteen]") {
    for (int game = 0; game < 30; ++game) {
        const std::string seed = std::to_string(game);
        Random random("player " + seed);
        FifteenState state(FifteenComputer{FifteenStrength::easy, FifteenSide{game % 2}}, seed);
        while (!state.is_over()) {
            CHECK(Range{1, 160}.contains(count_of(fifteen_lesson(state))));
            if (state.hint()) {
                CHECK(Range{1, 160}.contains(count_of(
                    explain_fifteen_advice(state.position(), state.shown_advice().value()))));
            }
            std::ignore =
                state.awaits_move()
                    ? state.apply(fifteen_move(FifteenPosition::size.cell_at(random.below(9))), 0s)
                    : state.lapse();
        }
    }
}

} // namespace
} // namespace wonderland::test
