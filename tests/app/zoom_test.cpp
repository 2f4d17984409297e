#include "app/park.hpp"
#include "engine/base/random.hpp"
#include "engine/games/registry.hpp"
#include "support/catch.hpp"
#include "support/keyboard_player.hpp"
#include "support/level_text.hpp"
#include "ui/widgets/scroll_bar.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

constexpr int side = 60;

/// Each cell says where it is: 1234 is in row 2, column 24.
int number_at(Cell cell) {
    return (cell.row + 10) * 100 + cell.col + 10;
}

std::string big_level(std::initializer_list<Line> targets, std::string_view twists = "") {
    std::string text = fmt::format("title: Big\n{}\ngrid:\n", twists);
    for (const Cell cell : CellsOf{{side, side}}) {
        text += fmt::format("{}{}", number_at(cell), cell.col + 1 < side ? " " : "\n");
    }
    text += "\nfind:\n";
    for (const Line line : targets) {
        for (int index = 0; index < line.length; ++index) {
            text += fmt::format("{}{}", number_at(line.at(index)),
                                index + 1 < line.length ? " " : "\n");
        }
    }
    return text;
}

constexpr Line near_target{{1, 1}, Direction::right, 3};
constexpr Line far_target{{57, 40}, Direction::up_right, 3};

struct BigBoard : Park {
    /// Where each cell that is drawn is, by its place on the unswapped board.
    std::map<Cell, Point> cells() {
        std::map<Cell, Point> seen;
        for (const auto& [text, lettering] : read()) {
            if (lettering.wanted == 0 && text.size() == 4) {
                const int number = std::stoi(text);
                seen[{number / 100 - 10, number % 100 - 10}] = lettering.pixels.center();
            }
        }
        return seen;
    }
    Rect window() { return screenshot().largest_patch(night_theme().paper); }
    bool comes_to_show(Cell cell) {
        let_play_run(duration::easy);
        const auto seen = cells();
        return seen.contains(cell) && window().contains(seen.at(cell));
    }
    void drag(Point from, Point to) {
        move_to(from);
        hold_button();
        move_to(to);
        release_button();
    }
};

TEST_CASE_METHOD(Park, "No shipped search needs zooming at the usual size of text", "[zoom]") {
    const Catalog catalog(std::array{source_path("levels")});
    enter();
    for (const Game* game : {&numbers_search, &word_search_game}) {
        for (const PackListing* shelf : catalog.packs_of(*game)) {
            // A pack's last level is its largest.
            go(go::Play{shelf->levels.back()});
            INFO(scene());
            CHECK_FALSE(shows("Zoom in"));
        }
    }
}

TEST_CASE_METHOD(Park, "Larger text zooms a board that otherwise fits", "[zoom]") {
    play("game: numbers-search\nseed: a\nsize: 18x18\ntargets: 4\n");
    const Screenshot plain = screenshot();
    press("=");
    CHECK(screenshot() == plain);
    preferences().text_percent = 200;
    CHECK(shows("Zoom in"));
}

TEST_CASE_METHOD(BigBoard, "A big board starts readable, and zooms out to the whole", "[zoom]") {
    play(big_level({far_target}));
    const auto at_first = cells().size();
    CHECK(at_first < 200);
    CHECK(std::ranges::all_of(read(), [](const Words& words) {
        return words.text.size() != 4 || words.lettering.size >= type::caption;
    }));
    press("-", 30);
    CHECK(cells().size() == side * side);
    click_on("Zoom in");
    CHECK(cells().size() < side * side);
    press("=", 30);
    CHECK(cells().size() < at_first);
}

TEST_CASE_METHOD(BigBoard, "A big board is won by keyboard, with the cursor in sight", "[zoom]") {
    const auto twists = GENERATE("", "swap-around: yes");
    const Listing listing = play(big_level({far_target, near_target}, twists));
    Cell cursor;
    walk_cursor(*this, cursor, {45, 30});
    CHECK(comes_to_show({45, 30}));
    walk_cursor(*this, cursor, {});
    win_by_keyboard(*this, *listing.level);
    CHECK(record(listing).is_cleared());
    CHECK(comes_to_show(near_target.last()));
}

TEST_CASE_METHOD(BigBoard, "A big board is won by mouse, with its scroll bars", "[zoom]") {
    const Listing listing = play(big_level({near_target, far_target}));
    const Rect paper = window();
    drag(cells().at(near_target.start), cells().at(near_target.last()));
    const Point across{0, ScrollBar::breadth / 2};
    const Point down{ScrollBar::breadth / 2, 0};
    drag(paper.at(0.02F, 1) + across, paper.at(0.68F, 1) + across);
    click(paper.at(1, 0.99F) + down);
    REQUIRE(comes_to_show(far_target.start));

    // The bars can be worked between two clicks.
    click(cells().at(far_target.start));
    drag(paper.at(1, 0.98F) + down, paper.at(1, 0.97F) + down);
    click(cells().at(far_target.last()));
    CHECK(record(listing).is_cleared());
}

TEST_CASE_METHOD(BigBoard, "The wheel zooms at the pointer, and only over the board", "[zoom]") {
    play(big_level({far_target}));
    const auto before = cells();
    move_to({100, 150});
    send(ScrollInput{-2});
    CHECK(cells() == before);
    move_to(before.at({4, 4}));
    send(ScrollInput{-2});
    CHECK(cells().size() < before.size());
    CHECK((cells().at({4, 4}) - before.at({4, 4})).length() < 1);
}

TEST_CASE_METHOD(BigBoard, "A drag held at the edge pans along its line until it ends", "[zoom]") {
    constexpr Line long_target{{2, 1}, Direction::right, 14};
    const Listing listing = play(big_level({long_target}));
    const Point start = cells().at(long_target.start);
    REQUIRE_FALSE(cells().contains(long_target.last()));
    move_to(start);
    hold_button();
    move_to({window().right() - 10, start.y});
    for (int wait = 0;
         wait < 20 && !cells().contains(step(long_target.last(), Direction::right, 2)); ++wait) {
        let_play_run(300ms);
    }
    CHECK(
        shows(fmt::format("{} {}", number_at(long_target.at(12)), number_at(long_target.last()))));
    move_to(cells().at(long_target.last()));
    const auto stopped = cells();
    let_play_run(2s);
    CHECK(cells() == stopped);
    release_button();
    CHECK(record(listing).is_cleared());
}

TEST_CASE_METHOD(BigBoard, "No click or drag outside the window picks a hidden cell", "[zoom]") {
    const auto twists = GENERATE("", "spot: yes");
    constexpr Line hidden{{2, 1}, Direction::right, 10};
    const Listing listing = play(big_level({hidden}, twists));
    const auto seen = cells();
    REQUIRE_FALSE(seen.contains(hidden.last()));
    const Point start = seen.at(hidden.start);
    const Point end = start + (seen.at(hidden.at(1)) - start) * to_float(hidden.length - 1);
    if (std::string_view(twists).empty()) {
        drag(start, end);
        click(start);
    }
    click(end);
    CHECK_FALSE(record(listing).is_cleared());
}

TEST_CASE_METHOD(BigBoard, "The view goes to a hint, and the cursor comes along", "[zoom]") {
    play(big_level({far_target}));
    press("H", 2);
    CHECK(comes_to_show(far_target.start));
    press("Down");
    CHECK(comes_to_show(far_target.start));
}

TEST_CASE_METHOD(Park, "A big shape doesn't open on an empty corner", "[zoom]") {
    play("game: numbers-search\nsize: 100x100\nshape: diamond\ntargets: 1\n");
    CHECK(std::ranges::count(read(), 0, [](const Words& words) { return words.lettering.wanted; }) >
          100);
}

TEST_CASE_METHOD(BigBoard, "A spectator's view follows the moves", "[zoom]") {
    const auto twists = GENERATE("", "swap-around: yes");
    constexpr Line last_target{{30, 5}, Direction::down, 3};
    Playthrough run(level_of(big_level({far_target, near_target, last_target}, twists)), "", {});
    for (Instant at{10s}; !run.is_over(); at += 10s) {
        REQUIRE(run.play(run.state().best_move().value().move, at));
    }
    enter();
    go(go::Watch{std::make_shared<const Replay>(replay_of(run, "Ada").value())});
    for (const Line line : {far_target, near_target, last_target}) {
        let_play_run(10s);
        draw();
        INFO(twists << " " << line.start.row);
        CHECK(comes_to_show(line.start));
    }
}

TEST_CASE_METHOD(Park, "Swap Around turns back at the end, to show the secret", "[zoom]") {
    const Listing listing = play(
        "swap-around: yes\nsecret: YES\ngrid:\nY E S\nC A T\nD O G\nQ Q Q\n\nfind:\nCAT\nDOG\n");
    win_by_keyboard(*this, *listing.level);
    let_play_run(1s);
    std::map<std::string, Point> letters;
    for (const auto& [text, lettering] : read()) {
        letters[text] = lettering.pixels.center();
    }
    CHECK(letters["Y"].y == letters["S"].y);
    CHECK(letters["Y"].x < letters["E"].x);
    // The first find's capsule still lies along its word.
    const Screenshot frame = screenshot();
    const Point between = mix(letters["C"], letters["A"], 0.5F);
    CHECK_FALSE(frame.is(static_cast<int>(between.y) * frame.width + static_cast<int>(between.x),
                         night_theme().paper));
}

TEST_CASE_METHOD(Park, "Random input on a long, zoomed, swapping board breaks nothing", "[zoom]") {
    const auto shape = GENERATE("6x100", "60x60\nshape: diamond");
    play(fmt::format("title: Odd\ngame: numbers-search\nswap-around: yes\nspot: yes\ntargets: 9\n"
                     "size: {}\n",
                     shape));
    Random random("zoom");
    constexpr std::array keys{"=", "-", "H", "Space", "Down", "Right", "Up", "Left"};
    for (int turn = 0; turn < 400; ++turn) {
        press(keys[random.within({0, 7})]);
        const auto x = to_float(random.within({0, 999}));
        move_to({x, to_float(random.within({0, 660}))});
        turn % 3 == 0 ? hold_button() : release_button();
        send(ScrollInput{static_cast<int>(random.within({-3, 3}))});
        let_play_run(50ms);
        if (turn % 80 == 0) {
            resize({to_float(random.within({500, 1000})), 720});
            draw();
            resize(size);
        }
    }
    CHECK(scene() == "Odd");
}

TEST_CASE_METHOD(Park, "A board too large for the screen is refused, and no clock starts") {
    play("size: 101x20\nfind: 12345678");
    CHECK(scene() == "Broken level");
    CHECK(shows("This board is 101×20"));
}

} // namespace
} // namespace wonderland::test
