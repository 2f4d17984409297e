#include "app/park.hpp"
#include "engine/format/text_edit.hpp"
#include "engine/games/registry.hpp"
#include "engine/sums/sums.hpp"
#include "gallery/exhibits.hpp"
#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"

namespace wonderland::test {
namespace {

using Lines = std::vector<std::string>;

const std::string blank_square = "game: latin-square\ngrid:\n. . . .\n. . . .\n. . . .\n. . . .\n";

/// The workshop, open on a text that is saved among the player's own.
struct Desk : Park {
    std::filesystem::path file;

    void edit(const std::string& text) {
        file = home().write("levels/own/level.txt", text);
        is_open() ? take_over() : enter();
        go(go::Edit{file});
    }

    std::string saved() {
        press("ctrl+S");
        return read_bytes(file);
    }

    /// With the keyboard on the board.
    void drag(std::initializer_list<const char*> arrows) {
        press("Return");
        for (const char* arrow : arrows) {
            press(arrow);
        }
        press("Return");
    }

    /// From the tabs, passes over some controls and steps the next one.
    void step(int skipped, const std::string& arrow, int times = 1) {
        press("Tab", skipped + 1);
        press(arrow, times);
        press("shift+Tab", skipped + 1);
    }
};

} // namespace

TEST_CASE_METHOD(Desk, "Typing a cell rewrites its row alone, and undoes", "[editor]") {
    const auto [before, typed, after] = GENERATE(table<std::string, std::string, std::string>({
        {"game: zero-hunt\ngrid:\n4,5\n# low\n1,  -1\n", "-7 7",
         "game: zero-hunt\ngrid:\n-7  7\n# low\n1,  -1\n"},
        {"game: color-drop\ngrid:\nRG\nGR\nsolution:\n1 1 right\n", "b.",
         "game: color-drop\ngrid:\nB .\nGR\n"},
        {"game: knights-tour\ngrid:\n1 . .\n. . .\n", "12 .3",
         "game: knights-tour\ngrid:\n12  .  3\n. . .\n"},
        {"game: fifteen\ngrid:\n001\n020\n430\n", "1..", "game: fifteen\ngrid:\n1 0 0\n020\n430\n"},
        {"grid: 1 2 / 3 4\ngame: memory-trail\n", "10 ", "grid: 10 2 / 3 4\ngame: memory-trail\n"},
        {"game: four-colors\ngrid:\n.R.\n...\n..G\nregions:\naab\nccb\nccb\n", "y",
         "game: four-colors\ngrid:\nY . .\n...\n..G\nregions:\naab\nccb\nccb\n"},
    }));
    edit(before);
    press("F6");
    type(typed);
    CHECK(saved() == after);
    press("ctrl+Z");
    CHECK(saved() == before);
}

TEST_CASE_METHOD(Desk, "A broken grid is edited, with the verdict at each key", "[editor]") {
    edit("game: latin-square\ngrid:\n2 2 3 4\n2 1 4\n3 4 1 2\n4 3 2 1\n");
    CHECK(shows("Line 4 of the Text tab has 3 cells"));
    CHECK_FALSE(shows("Line 4:"));
    click_on("Text");
    CHECK(shows("Line 4:"));
    press("F6");
    type("1");
    CHECK(shows("Ready to play"));
    CHECK(lines_of(saved(), "grid")[1] == "2 1 4 .");
}

TEST_CASE_METHOD(Desk, "The mouse and a controller each fill a cell", "[editor]") {
    edit("game: four-colors\ngrid:\n. . .\n. B .\n. . .\n");
    SECTION("mouse") {
        const auto words = skim();
        click(std::ranges::find(words, "B", &Words::text)->lettering.pixels.center());
        click_on("G");
    }
    SECTION("controller") {
        tap(PadButton::x);
        for (const auto button :
             {PadButton::down, PadButton::right, PadButton::a, PadButton::right, PadButton::a}) {
            tap(button);
        }
    }
    CHECK(lines_of(saved(), "grid")[1] == ". G .");
}

TEST_CASE_METHOD(Desk, "A drag puts a sign in, turns it and takes it away", "[editor]") {
    edit(blank_square);
    click_on("Signs");
    press("F6");
    drag({"Right", "Down"});
    CHECK(lines_of(saved(), "signs") == Lines{"r1c1 < r1c2", "r1c2 < r2c2"});
    drag({"Up"});
    CHECK(lines_of(saved(), "signs") == Lines{"r1c1 < r1c2", "r1c2 > r2c2"});
    click_on("Cages");
    press("F6");
    drag({"Right"});
    CHECK(shows("not both"));
    press("ctrl+Z", 2);
    CHECK(saved() == blank_square);
}

TEST_CASE_METHOD(Desk, "A cage is drawn, given a total, and loses it when it goes", "[editor]") {
    edit(blank_square);
    click_on("Cages");
    press("F6");
    drag({"Right", "Down"});
    type("12x");
    CHECK(lines_of(saved(), "cages") == Lines{"a a . .", ". a . .", ". . . .", ". . . ."});
    CHECK(lines_of(saved(), "totals") == Lines{"a = 12x"});
    type("6");
    CHECK(lines_of(saved(), "totals") == Lines{"a = 6x"});
    for (const char* arrow : {"Up", "Left", "Left"}) {
        press("Delete");
        press(arrow);
    }
    CHECK(tidied(saved()) == blank_square);
}

TEST_CASE_METHOD(Desk, "A map that shrinks and grows again is as it was", "[editor]") {
    const std::string map = "game: four-colors\ngrid:\nR . .\n. . .\n. . .\n. . G\n"
                            "# Lands\nregions:\na a b\nc d b\nc d b\ne e f\n";
    edit(map);
    step(1, "Left");
    CHECK(lines_of(saved(), "regions") == Lines{"a a b", "c d b", "c d b"});
    step(1, "Right");
    CHECK(saved() == map);
    step(2, "Right");
    CHECK(lines_of(saved(), "regions")[0] == "a a b b");
}

TEST_CASE_METHOD(Desk, "One of several grids is copied, changed and removed", "[editor]") {
    const std::string text = "rounds: 1\ngrids:\n1 2\n3 4\n";
    edit(text);
    click_on("Add a copy");
    press("F6");
    type("9");
    CHECK(saved() == "rounds: 2\ngrids:\n1 2\n3 4\n\n9 2\n3 4\n");
    click_on("Remove");
    CHECK(saved() == text);
}

TEST_CASE_METHOD(Desk, "The first change writes a generated board out", "[editor]") {
    const std::string text = "# Mine\ngame: latin-square\nvariant: cages\nsize: 4\nseed: a\n";
    edit(text);
    CHECK(saved() == text);
    press("F6");
    type("1");
    press("Left");
    press("Delete");
    CHECK(saved().starts_with("# Mine\n"));
    CHECK(value_of(saved(), "seed").empty());
    CHECK(lines_of(saved(), "totals") == lines_of(write_level(level_of(text)), "totals"));
}

TEST_CASE_METHOD(Desk, "New board gives another sound level of each game", "[editor]") {
    for (const Game* game : {&zero_hunt, &color_drop, &four_colors, &latin_square, &knights_tour,
                             &fifteen, &memory_trail}) {
        const auto levels = levels_of(*game);
        for (const Listing& listing : {levels.front(), levels[levels.size() / 2], levels.back()}) {
            const std::string text = "# Kept\n" + read_bytes(listing.path);
            CAPTURE(text);
            edit(text);
            if (shows("Give it a grid")) {
                click_on("Give it a grid");
            } else {
                click_on("New");
                click_on("New board");
            }
            const std::string dealt = saved();
            CAPTURE(dealt);
            CHECK_THAT(problems_of(dealt), !mentions("error"));
            CHECK(dealt.starts_with("# Kept\n"));
            CHECK(dealt != text);
            CHECK(value_of(dealt, "title") == value_of(text, "title"));
        }
    }
}

TEST_CASE_METHOD(Desk, "A new board has the chosen difficulty, kind and size", "[editor]") {
    edit(blank_square);
    press("Right");
    step(1, "Left");
    step(2, "Right", 3);
    step(3, "Right", 2);
    click_on("New board");
    const std::string text = saved();
    CHECK(lines_of(text, "cages").size() == 5);
    CHECK(problems_of(text).empty());
    CHECK(level_of(text).puzzle->rating().difficulty == Difficulty::easy);
}

TEST_CASE_METHOD(Desk, "Fifteen's puzzles become a match, and puzzles again", "[editor]") {
    edit("game: fifteen\npuzzles: 2\n");
    press("Right");
    step(2, "Right");
    click_on("New board");
    CHECK(level_of(saved()).puzzle->goal() == Goal::match);
    click_on("Board");
    click_on("Give it a grid");
    CHECK(lines_of(saved(), "grid").size() == 15);
    CHECK(problems_of(saved()).empty());
}

TEST_CASE_METHOD(Desk, "A topic of sums takes the place of a search's list", "[editor]") {
    const std::string text = "# Mine\nsize: 8\nfind: 1234\n";
    edit(text);
    for (const ReadyTopic& topic : ready_topics()) {
        CAPTURE(topic.label);
        click_on("Generate those sums");
        const std::string dealt = saved();
        CAPTURE(dealt);
        CHECK_THAT(problems_of(dealt), !mentions("error"));
        CHECK_THAT(value_of(dealt, "find"), mentions(" = "));
        CHECK(lines_of(dealt, "find").size() > 3);
        press("ctrl+Z");
        CHECK(saved() == text);
        click_on("→");
    }
}

} // namespace wonderland::test
