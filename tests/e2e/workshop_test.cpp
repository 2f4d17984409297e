#include "e2e/regular.hpp"
#include "engine/format/text_edit.hpp"
#include "engine/games/search/puzzle.hpp"
#include "files/drafts.hpp"
#include "store/progress.hpp"
#include "support/catch.hpp"
#include "support/level_text.hpp"

#include <csignal>

namespace wonderland::test {
namespace {

using Lines = std::vector<std::string>;

struct Author : Regular {
    void open_workshop() {
        enter();
        press("e");
        await("Make a level");
        press("Return");
    }

    /// A new Numbers Search, with the caret left in its list.
    void begin_level() {
        open_workshop();
        await("Workshop");
        press("Tab");
        type("2718");
        press("Return");
        type("31415");
    }

    std::string save() {
        await("Workshop (unsaved)");
        press("ctrl+s");
        await("Workshop");
        return read_bytes(home().path() / "levels/my-levels/my-numbers-search.txt");
    }
};

/// Cells along a row that no target covers.
Line spare_line(const SearchPuzzle& puzzle, int length) {
    const auto spare = puzzle.leftover_cells();
    for (int first = 0; first + length <= count_of(spare); ++first) {
        if (const Line line{spare[first], Direction::right, length};
            spare[first + length - 1] == line.last()) {
            return line;
        }
    }
    throw std::runtime_error("the board has no room");
}

} // namespace

TEST_CASE_METHOD(Author, "A level is built in the workshop, saved, found in the list and cleared") {
    begin_level();
    press("Tab", 3);
    press("Return");
    const auto generated = puzzle_of<SearchPuzzle>(save());

    const Line line = spare_line(generated, 4);
    const SeenBoard board = find_board(generated.board.size());
    click(board.center_of(line.start));
    type("9064");
    drag(board, line);
    const std::string text = save();
    REQUIRE(lines_of(text, "find") == Lines{"2718", "31415", "9064"});

    press("Escape");
    await("Pick an attraction");
    press("Return");
    await("Numbers Search");
    // The player's own packs come last.
    press("Left");
    press("Down", 10);
    press("Return", 2);
    await("My Numbers Search");
    const Level level = level_of(text);
    win_by_dragging(*this, level);
    await("Results");
    CHECK(Progress(database, player).record(content_id(level)).best_time);
}

TEST_CASE_METHOD(Author, "Ctrl shortcuts go by Latin letters, on any keyboard layout") {
    // X's numbers for the keys that stand for A, C, V, Z, Y and S there.
    const auto [layout, a, c, v, z, y, s] =
        GENERATE(table<std::string, int, int, int, int, int, int>({
            {"ru", 38, 54, 55, 52, 29, 39},
            {"gr", 38, 54, 55, 52, 29, 39},
            {"fr", 24, 54, 55, 25, 29, 39},
            {"de", 38, 54, 55, 29, 52, 39},
            {"us(dvorak)", 38, 31, 60, 61, 28, 47},
        }));
    CAPTURE(layout);
    const auto control = [&](int key) { press(fmt::format("37+{}", key)); };
    const auto saved_list = [&, key = s] {
        await("Workshop (unsaved)");
        control(key);
        await("Workshop");
        return lines_of(read_bytes(home().path() / "levels/my-levels/my-numbers-search.txt"),
                        "find");
    };
    begin_level();
    REQUIRE(Process({"setxkbmap", layout}, environment()).wait() == 0);
    CHECK(saved_list() == Lines{"2718", "31415"});

    control(a);
    control(c);
    CHECK(eventually([&] { return clipboard() == "2718"; }));
    press("Right");
    press("Return");
    control(v);
    const Lines pasted{"2718", "31415", "2718", "31415"};
    CHECK(saved_list() == pasted);
    control(z);
    CHECK(saved_list() != pasted);
    control(y);
    CHECK(saved_list() == pasted);
}

TEST_CASE_METHOD(Author, "Work that was unsaved when the game was killed is offered again") {
    const Lines typed{"2718", "31415"};
    const Drafts drafts(home().path());
    begin_level();
    REQUIRE(eventually([&] {
        const auto kept = drafts.unsaved();
        return kept.size() == 1 && lines_of(kept.front().text, "find") == typed;
    }));
    REQUIRE(program().crash() == 128 + SIGKILL);

    open_workshop();
    CHECK(lines_of(save(), "find") == typed);
    CHECK(drafts.unsaved().empty());
}

} // namespace wonderland::test
