#include "app/park.hpp"
#include "engine/games/registry.hpp"
#include "support/catch.hpp"
#include "support/drop_boards.hpp"
#include "support/keyboard_player.hpp"

#include <array>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

/// A play of the level that `swap 3 0 3 1` and `swap 2 2 2 3` win.
struct TwoSwaps : Park {
    Listing listing = play(two_swap_drop_level);
    SeenBoard board = SeenBoard::in(screenshot(), {4, 4});

    [[nodiscard]] bool is_won() { return record(listing).is_cleared(); }
    void click_on(Cell cell) { click(board.center_of(cell)); }
    void drag(Cell from, Cell to) {
        move_to(board.center_of(from));
        hold_button();
        move_to(board.center_of(to));
        release_button();
    }
};

} // namespace

TEST_CASE_METHOD(Park, "Every Color Drop level is won by Space and arrows, with no wait",
                 "[color-drop]") {
    const Catalog catalog(std::array{source_path("levels/color-drop")});
    enter();
    int won = 0;
    for (const PackListing* shelf : catalog.packs_of(color_drop)) {
        for (const Listing& listing : shelf->levels) {
            INFO(listing.path);
            if (listing.level.value().puzzle->is_endless()) {
                continue;
            }
            go(go::Play{listing});
            const DropBoard& tiles =
                dynamic_cast<const DropPuzzle&>(*listing.level->puzzle).task.board;
            Cell cursor = filter_to_vector(tiles.cells(), [&](Cell cell) {
                              return tiles[cell] != drop_blank;
                          }).front();
            const auto swaps = winning_drop_swaps(*listing.level->puzzle);
            for (const DropSwap swap : swaps) {
                let_play_run(SpeedLimit::per_gain);
                walk_cursor(*this, cursor, swap.from);
                press("space");
                walk_cursor(*this, cursor, swap.to);
            }
            // The clock waits for a tutorial to be read, up to the first move.
            const int timed = count_of(swaps) - (listing.level->tutorial ? 1 : 0);
            CHECK(record(listing).best_time == timed * SpeedLimit::per_gain);
            press("Return");
            press("Escape");
            ++won;
        }
    }
    CHECK(won == 18);
}

TEST_CASE_METHOD(TwoSwaps, "Color Drop is won by a drag that overshoots and by two clicks",
                 "[color-drop]") {
    REQUIRE(board.is_whole());
    drag({3, 0}, {2, 3});
    click_on({2, 3});
    CHECK_FALSE(is_won());
    click_on({2, 2});
    CHECK(is_won());
}

TEST_CASE_METHOD(TwoSwaps, "A click beyond a held tile's neighbors picks up that tile",
                 "[color-drop]") {
    click_on({2, 0});
    click_on({2, 2});
    click_on({2, 3});
    drag({1, 0}, {1, 1}); // It makes no run, and so costs no move.
    drag({3, 1}, {3, 0});
    CHECK(is_won());
}

TEST_CASE_METHOD(TwoSwaps, "Tiles are seen to move, and the next input settles them at once",
                 "[color-drop]") {
    const Color green = night_theme().paints[1];
    const auto green_on_board = [&] {
        return std::ranges::count_if(screenshot().patches(green),
                                     [&](Rect box) { return board.sheet.contains(box.center()); });
    };
    drag({3, 0}, {3, 1});
    let_play_run(50ms);
    CHECK(green_on_board() > 0);
    press("Up");
    CHECK(green_on_board() == 0);
    press("ctrl+Z");
    CHECK(green_on_board() > 0);
}

TEST_CASE_METHOD(Park, "A dead end in Color Drop puts up a sign until it is undone",
                 "[color-drop]") {
    play("game: color-drop\ngoal: 60\nmoves: 1\ngrid:\nR .\nG R\nR G\nR G\n");
    const auto alarm = [&] { return screenshot().count(night_theme().bad); };
    const int calm = alarm();
    press("space");
    press("Down");
    let_play_run(2s);
    const int alarmed = alarm();
    press("ctrl+Z");
    CHECK(alarmed > 4 * std::max(calm, alarm()));
}

TEST_CASE_METHOD(Park, "The sign of a dead end stands clear of the board", "[color-drop]") {
    play("game: color-drop\ngoal: 60\nmoves: 1\ngrid:\nR .\nG R\nR G\nR G\n");
    const Rect sheet = screenshot().largest_patch(night_theme().paper);
    press("space");
    press("Down");
    let_play_run(2s);
    const auto all = skim();
    const auto sign = std::ranges::find_if(
        all, [](const Words& words) { return words.text.starts_with("Out of"); });
    REQUIRE(sign != all.end());
    CHECK(sign->lettering.pixels.right() < sheet.x);
}

TEST_CASE_METHOD(TwoSwaps, "Pointing a held tile at a neighbor previews the swap", "[color-drop]") {
    CHECK(shows("Only columns clear"));
    click_on({3, 0});
    move_to(board.center_of({3, 1}));
    CHECK(shows("Would clear 6"));
    move_to(board.center_of({2, 0}));
    CHECK(shows("no 3 in a column"));
    press("Escape");
    CHECK(shows("Only columns clear"));
}

TEST_CASE_METHOD(TwoSwaps, "Tab or a controller previews each swap, and a pick makes it",
                 "[color-drop]") {
    press("Down", 2);
    press("Tab");
    CHECK(shows("Would clear 7"));
    press("space");
    press("Down");
    press("Left", 2);
    tap(PadButton::x, 2);
    CHECK(shows("Would clear 6"));
    CHECK_FALSE(is_won());
    tap(PadButton::a);
    CHECK(is_won());
}

TEST_CASE_METHOD(Park, "Three in a row are refused with the reason", "[color-drop]") {
    play("game: color-drop\ngoal: 30\ngrid:\nG B R\nR R G\nB G R\nR R G\nR B R\n");
    press("Right", 2);
    press("space");
    press("Down");
    CHECK(shows("rows don't clear"));
}

TEST_CASE_METHOD(Park, "A large Color Drop zooms at large text, and is still won by keys",
                 "[color-drop]") {
    enter();
    preferences().text_percent = 200;
    const Listing listing = play("game: color-drop\nsize: 12x12\ngoal: score\nmoves: 3\n");
    CHECK(shows("Zoom in"));
    Cell cursor;
    for (const DropSwap swap : winning_drop_swaps(*listing.level->puzzle)) {
        walk_cursor(*this, cursor, swap.from);
        press("space");
        walk_cursor(*this, cursor, swap.to);
    }
    CHECK(record(listing).is_cleared());
}

TEST_CASE_METHOD(TwoSwaps, "With reduced motion, a run still tells its points", "[color-drop]") {
    preferences().reduced_motion = true;
    drag({3, 0}, {3, 1});
    let_play_run(600ms);
    CHECK(shows("+"));
}

TEST_CASE_METHOD(Park, "Endless Color Drop ends by itself and keeps the score", "[color-drop]") {
    const Listing listing =
        play("game: color-drop\ngoal: endless\nclock: 5\ngrid:\nRBB\nGRG\nRGB\nRGB\n");
    press("space");
    press("Down");
    let_play_run(10s);
    draw();
    draw();
    CHECK(scene() == "Results");
    CHECK(record(listing).best_score == 30);
}

TEST_CASE_METHOD(Park, "Random input breaks nothing in Color Drop", "[color-drop]") {
    const std::string goal = GENERATE("clear", "score", "endless");
    const Listing listing = play(fmt::format(
        "title: Monkey\ngame: color-drop\ntutorial: yes\ndifficulty: wacky\ngoal: {}\n", goal));
    const SeenBoard board = SeenBoard::in(screenshot(), {9, 6});
    const Rect reach = board.sheet.scaled(1.02F);
    constexpr std::array keys{"Up", "Down",   "Left",   "Right",    "space", "space",
                              "H",  "ctrl+Z", "ctrl+Y", "Keypad 9", "Tab",   "K"};
    Random random(goal);
    for (int turn = 0; turn < 600 && !record(listing).is_cleared() && scene() == "Monkey"; ++turn) {
        const float across = to_float(random.below(100)) / 100;
        move_to(reach.at(across, to_float(random.below(100)) / 100));
        if (random.chance(50)) {
            press(random.pick(keys));
        } else if (random.chance(50)) {
            hold_button();
        } else {
            release_button();
        }
        let_play_run(Millis{random.below(40)});
        if (turn % 60 == 0) {
            draw();
        }
    }
    release_button();

    // The level can still be played to its end.
    if (goal == "endless") {
        let_play_run(5min);
        draw();
        CHECK(record(listing).best_score > 0);
        return;
    }
    press("ctrl+Z", DropPuzzle::most_moves);
    for (const DropSwap swap : winning_drop_swaps(*listing.level->puzzle)) {
        click(board.center_of(swap.from));
        click(board.center_of(swap.to));
    }
    CHECK(record(listing).is_cleared());
}

} // namespace wonderland::test
