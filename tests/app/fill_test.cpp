#include "app/park.hpp"
#include "engine/games/fill/state.hpp"
#include "support/catch.hpp"
#include "support/fill_levels.hpp"
#include "support/keyboard_player.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>

namespace wonderland::test {
namespace {

constexpr Size small_size{4, 4};

/// A small level on the screen, with the keys of its palette found by their colors.
struct FillStall : Park {
    Listing listing;
    std::vector<FillNote> entries;
    Cell cursor;
    SeenBoard board;
    std::vector<Point> keys;

    explicit FillStall(std::string_view text)
        : listing(play(text)), entries(entries_of(*listing.level)), cursor(entries.front().cell) {
        const Screenshot frame = screenshot();
        board = SeenBoard::in(frame, small_size);
        REQUIRE(board.is_whole());
        for (const Rect box : frame.patches(stage().theme().raised)) {
            if (box.h > extent::control && box.w < board.sheet.w / 2 &&
                box.x < board.sheet.right()) {
                keys.push_back(box.center());
            }
        }
        REQUIRE(keys.size() == 6);
    }

    void click_value(int value) { click(keys.at(value - 1)); }
    void click_eraser() { click(keys.at(4)); }
    void click_pencil() { click(keys.at(5)); }
    void click_cell(Cell cell) { click(board.center_of(cell)); }
    void type_in(FillNote entry) {
        walk_cursor(*this, cursor, entry.cell);
        type(std::to_string(entry.value));
    }
    [[nodiscard]] bool is_won() { return record(listing).is_cleared(); }
};

std::string_view either_level() {
    return GENERATE(small_square, small_painting);
}

TEST_CASE("A filling level is won by arrows and digits, and pencil marks don't count", "[fill]") {
    FillStall stall(either_level());
    stall.press("P");
    for (const FillNote entry : stall.entries) {
        stall.type_in(entry);
    }
    CHECK_FALSE(stall.is_won());
    stall.press("P");
    for (const FillNote entry : stall.entries) {
        stall.type_in(entry);
    }
    CHECK(stall.is_won());
}

TEST_CASE_METHOD(Park, "The letters on pencil marks of paint are large enough to read", "[fill]") {
    play("game: four-colors\nsize: 8x8\n");
    const auto letters = [&] {
        auto words = skim();
        std::erase_if(words, [](const Words& word) { return word.text != "G"; });
        return words;
    };
    const auto unmarked = letters().size();
    press("F");
    const auto marked = letters();
    REQUIRE(marked.size() > unmarked);
    for (const Words& letter : marked) {
        CHECK(letter.lettering.size >= 12);
    }
}

TEST_CASE("Backspace, Delete, 0 and undo each take an entry back", "[fill]") {
    FillStall stall(small_square);
    const std::array erasers{"Backspace", "Delete", "0", "ctrl+Z"};
    const std::string eraser = erasers.at(GENERATE(0, 1, 2, 3));
    stall.type_in(stall.entries.front());
    if (eraser == "0") {
        stall.type(eraser);
    } else {
        stall.press(eraser);
    }
    for (const FillNote entry : std::span(stall.entries).subspan(1)) {
        stall.type_in(entry);
    }
    CHECK_FALSE(stall.is_won());
    stall.type_in(stall.entries.front());
    CHECK(stall.is_won());
}

TEST_CASE("A filling level is won by arrows and Space alone", "[fill]") {
    FillStall stall(either_level());
    int focused = 1;
    for (const FillNote entry : stall.entries) {
        walk_cursor(stall, stall.cursor, entry.cell);
        stall.press("space");
        stall.press(entry.value > focused ? "Right" : "Left", std::abs(entry.value - focused));
        stall.press("space");
        focused = entry.value;
    }
    CHECK(stall.is_won());
}

TEST_CASE("Escape closes the palette before it pauses", "[fill]") {
    FillStall stall(small_painting);
    stall.press("space");
    stall.press("Escape");
    CHECK(stall.scene() == "Small");
    stall.press("Escape");
    CHECK(stall.scene() == "Paused");
}

TEST_CASE("A filling level is won by clicking each cell and then its key", "[fill]") {
    FillStall stall(either_level());
    for (const FillNote entry : stall.entries) {
        stall.click_cell(entry.cell);
        stall.click_value(entry.value);
    }
    CHECK(stall.is_won());
}

TEST_CASE("A key can be dragged to a cell", "[fill]") {
    FillStall stall(small_square);
    for (const FillNote entry : stall.entries) {
        stall.move_to(stall.keys.at(entry.value - 1));
        stall.hold_button();
        stall.move_to(stall.board.center_of(entry.cell));
        stall.release_button();
    }
    CHECK(stall.is_won());
}

TEST_CASE("A key stays in hand, and the eraser and the pencil work by mouse", "[fill]") {
    FillStall stall(either_level());
    const FillNote first = stall.entries.front();
    stall.click_value(first.value);
    stall.click_cell(first.cell);
    stall.click_eraser();
    stall.click_cell(first.cell);
    for (int value = 1; value <= 4; ++value) {
        stall.click_value(value);
        for (const FillNote entry : std::span(stall.entries).subspan(1)) {
            if (entry.value == value) {
                stall.click_cell(entry.cell);
            }
        }
    }
    const FillBoard& givens = fill_puzzle_of(*stall.listing.level).givens();
    stall.click_cell(small_size.cell_at(
        static_cast<int>(std::ranges::find(givens, first.value) - givens.begin())));
    stall.click_pencil();
    stall.click_cell(first.cell);
    CHECK_FALSE(stall.is_won());
    stall.click_pencil();
    stall.click_cell(first.cell);
    CHECK(stall.is_won());
}

TEST_CASE("A digit goes to the cell under the pointer, or to the one that a hint names", "[fill]") {
    FillStall stall(small_painting);
    for (const FillNote entry : std::span(stall.entries).subspan(1)) {
        stall.move_to(stall.board.center_of(entry.cell));
        stall.type(std::to_string(entry.value));
    }
    stall.press("H", 3);
    stall.type(std::to_string(stall.entries.front().value));
    CHECK(stall.is_won());
}

TEST_CASE_METHOD(Park, "Maps, signs and cages are won by following three-step hints", "[fill]") {
    const Listing listing =
        play(GENERATE(as<std::string_view>{}, small_map, small_unequal, small_cages));
    const auto beside = listing.level->puzzle->start("");
    const auto& state = dynamic_cast<const FillState&>(*beside);
    while (beside->hint()) {
        const FillNote entry = state.shown_step()->entry.value();
        press("H");
        CHECK(shows("Look"));
        press("H", 2);
        type(std::to_string(entry.value));
        REQUIRE(beside->apply(fill_put_move(entry), {}));
    }
    CHECK(record(listing).is_cleared());
}

TEST_CASE_METHOD(Park, "A map is painted by a controller, from any cell of a region", "[fill]") {
    const Listing listing = play(small_map);
    tap(PadButton::right); // From the first blank's top left cell.
    tap(PadButton::a);
    tap(PadButton::right, 3);
    tap(PadButton::a);
    tap(PadButton::down, 2);
    tap(PadButton::a);
    tap(PadButton::left, 3);
    tap(PadButton::a);
    CHECK(record(listing).is_cleared());
}

TEST_CASE_METHOD(Park, "Automatic marks are free, can be crossed out, and are remembered",
                 "[fill]") {
    const auto ones = [&] { return std::ranges::count(skim(), "1", &Words::text); };
    play(small_unequal);
    const auto unmarked = ones();
    press("F");
    CHECK(ones() == unmarked + 4);
    CHECK_FALSE(shows("Penalties"));
    press("P");
    type("1");
    CHECK(ones() == unmarked + 3);
    play(small_cages);
    CHECK(shows("Auto marks off"));
}

TEST_CASE_METHOD(Park, "Only a filling board that is too large to read zooms", "[fill]") {
    const bool is_large = GENERATE(false, true);
    play(is_large ? "game: four-colors\nvariant: map\nsize: 20\n" : small_map);
    CHECK(shows("Zoom in") == is_large);
}

TEST_CASE("Random input leaves a filling level standing, for a learner too", "[fill]") {
    const std::string text = GENERATE(as<std::string>{}, "game: latin-square\ndifficulty: wacky\n",
                                      "game: four-colors\nsize: 3x16\ntutorial: yes\n",
                                      "game: four-colors\nvariant: map\nsize: 20\ntutorial: yes\n",
                                      "game: latin-square\nvariant: cages\nsize: 9\n");
    Park park;
    park.play("title: Monkey\n" + text);
    constexpr std::array keys{"Up", "Down", "Left", "Right",  "space",  "Return",
                              "H",  "P",    "F",    "Delete", "ctrl+Z", "ctrl+Y"};
    Random random(text);
    for (int turn = 0; turn < 150; ++turn) {
        park.press(random.pick(keys));
        park.type(std::to_string(random.below(10)));
        const float x = to_float(random.below(700));
        park.click({x, to_float(random.below(640))});
        park.send(ScrollInput{random.below(3) - 1});
        park.let_play_run(Millis{40});
        if (turn % 30 == 0) {
            park.draw();
        }
    }
    CHECK(park.scene() == "Monkey");
}

} // namespace
} // namespace wonderland::test
