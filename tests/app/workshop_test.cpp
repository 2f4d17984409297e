#include "app/park.hpp"
#include "engine/base/text.hpp"
#include "engine/format/text_edit.hpp"
#include "platform/clipboard.hpp"
#include "support/catch.hpp"
#include "support/keyboard_player.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"
#include "support/small_levels.hpp"

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;
using Lines = std::vector<std::string>;

const std::string commented = "# For Monday\n" + std::string(diagonal_level) + "# The end\n";

/// The workshop, open on a level of the player's own.
struct Bench : Park {
    Listing listing = add_level("level.txt", commented);

    Bench() {
        enter();
        go(go::Edit{listing.path});
    }

    std::string saved() {
        press("ctrl+S");
        return read_bytes(listing.path);
    }

    [[nodiscard]] std::vector<Work> unsaved() const { return Drafts(home().path()).unsaved(); }

    void type_in_grid(const std::string& cells) {
        press("F6");
        type(cells);
    }
};

std::string in_my_levels(const Park& park, const std::string& name) {
    return read_bytes(park.home().path() / "levels/my-levels" / name);
}

} // namespace

TEST_CASE_METHOD(Bench, "Typing into the grid changes its cells and no other line") {
    type_in_grid("45.");
    CHECK(scene() == "Workshop (unsaved)");
    std::string expected = commented;
    expected.replace(expected.find("9 8 9"), 5, "4 5 .");
    CHECK(saved() == expected);
    CHECK(scene() == "Workshop");
}

TEST_CASE_METHOD(Bench, "A decimal mark or a slash can be typed into a cell") {
    const auto [text, keys, row] = GENERATE(table<std::string, std::string, std::string>({
        {"grid:\n10 20 30\n40 50 1.5\nfind: 1.5\n", "3.75 1/2 .", "3.75 1/2 ."},
        {"grid:\n10 20 30\n40 50 1‚5\nfind: 1,5 = 3 ÷ 2\n", "3,75 ", "3‚75 20 30"},
        {"grid:\n1 2 3\n4 · 5\nfind: 4.5\n", "7.", "7 · 3"},
        {"grid:\n10 20 30\n40 50 60\nfind: 40 50\n", "11,12,", "11 12 30"},
    }));
    listing = add_level("amounts.txt", text);
    go(go::Edit{listing.path});
    type_in_grid(keys);
    CHECK(join(split(lines_of(saved(), "grid").at(0), " "), " ") == row);
}

TEST_CASE_METHOD(Bench, "Undo takes back a run of typing at a time, and redo brings it back") {
    type_in_grid("45");
    const std::string first = saved();
    press("Right");
    type("67");
    const std::string second = saved();
    REQUIRE(first != second);

    press("ctrl+Z");
    CHECK(saved() == first);
    press("ctrl+Z", 2);
    CHECK(saved() == commented);
    press("ctrl+Y");
    press("ctrl+shift+Z");
    CHECK(saved() == second);

    press("ctrl+Z");
    type("0");
    const std::string branched = saved();
    press("ctrl+Y");
    CHECK(saved() == branched);
}

TEST_CASE_METHOD(Bench, "F5 plays the unsaved draft, keeps no record, and comes back to it") {
    type_in_grid("4");
    press("F5");
    REQUIRE(scene() == "Diagonal");
    SECTION("from the middle of the play") {}
    SECTION("from its results") {
        win_by_keyboard(*this, *listing.level);
        press("Return");
        REQUIRE(scene() == "Results");
    }
    press("F5");
    CHECK(scene() == "Workshop (unsaved)");
    CHECK_FALSE(record(list_level(level_of(saved()))).is_cleared());
    press("ctrl+Z");
    CHECK(saved() == commented);
}

TEST_CASE_METHOD(Bench, "A draft with an error can be saved, but not played") {
    type_in_grid("98989887");
    press("F5");
    CHECK(scene() == "Workshop (unsaved)");
    CHECK_THAT(problems_of(saved()), mentions("'123' is not in the grid"));
}

TEST_CASE_METHOD(Bench, "Leaving with changes asks first, and leaves nothing to recover") {
    type_in_grid("4");
    let_play_run(1s);
    draw();
    REQUIRE(unsaved().size() == 1);
    press("Escape");
    REQUIRE(scene() == "Workshop (unsaved)");

    const bool saves = GENERATE(true, false);
    press("Tab", saves ? 0 : 2);
    press("Return");
    CHECK(scene() == "Pick an attraction");
    CHECK((read_bytes(listing.path) != commented) == saves);
    CHECK(unsaved().empty());
}

TEST_CASE_METHOD(Bench, "Closing the window keeps unsaved work") {
    type_in_grid("4");
    send(WindowChange::close);
    REQUIRE(unsaved().size() == 1);
    CHECK_THAT(unsaved().front().text, mentions("4 8 9 8 9 8"));
    CHECK(read_bytes(listing.path) == commented);
}

TEST_CASE_METHOD(Bench, "A file saved elsewhere is reloaded, and undo brings back the draft") {
    type_in_grid("4");
    add_level("level.txt", diagonal_level);
    let_play_run(1s);
    draw();
    CHECK(scene() == "Workshop");
    CHECK(saved() == diagonal_level);
    press("ctrl+Z");
    CHECK_THAT(saved(), mentions("4 8 9 8 9 8"));
}

TEST_CASE_METHOD(Park, "A pasted list becomes a sound level in My Levels") {
    enter();
    press("E");
    press("Return");
    copy_to_clipboard("1. 2718\r\n2. 31415\r\n3. 00729\r\n");
    press("Tab", 3);
    press("Return");
    press("ctrl+S");
    const std::string text = in_my_levels(*this, "my-numbers-search.txt");
    CHECK(lines_of(text, "find") == Lines{"2718", "31415", "00729"});
    CHECK(problems_of(text).empty());
}

TEST_CASE_METHOD(Park, "A Memory Trail level is edited as text, and test-played") {
    enter();
    go(go::Workshop{{std::string(one_trail_level)}});
    draw();
    press("Left");
    press("Tab");
    press("ctrl+End");
    type("5 1 9");
    press("F5");
    CHECK(scene() == "One trail");
    press("F5");
    press("ctrl+S");
    CHECK(lines_of(in_my_levels(*this, "one-trail.txt"), "trails") == Lines{"7 2 4", "5 1 9"});
}

TEST_CASE_METHOD(Park, "A broken level opens in the workshop from its error") {
    enter();
    go(go::Play{add_level("level.txt", "grid:\n1 2\n3\n")});
    press("E");
    CHECK(scene() == "Workshop");
    CHECK_NOTHROW(draw());
}

// The first button of a finished print would launch a viewer, so these leave by Escape.

TEST_CASE_METHOD(Bench, "Printing a draft makes a PDF, and never replaces an earlier one") {
    for (int copy = 0; copy < 2; ++copy) {
        press("ctrl+P");
        REQUIRE(scene() == "Print");
        press("Return");
        press("Escape");
    }
    CHECK(scene() == "Workshop");
    for (const char* name : {"diagonal.pdf", "diagonal-2.pdf"}) {
        CHECK(read_bytes(home().path() / "prints" / name).starts_with("%PDF-"));
    }
}

TEST_CASE_METHOD(Park, "Printing a game with no paper form makes no file") {
    enter();
    go(go::Print{"Trail", {level_of(one_trail_level)}});
    press("Return");
    draw();
    CHECK(scene() == "Print");
    CHECK(files_in(home().path() / "prints").empty());
}

} // namespace wonderland::test
