#include "e2e/regular.hpp"
#include "engine/speedrun/board_code.hpp"
#include "store/progress.hpp"
#include "support/catch.hpp"
#include "support/keyboard_player.hpp"
#include "support/mentions.hpp"

namespace wonderland::test {
namespace {

constexpr std::string_view two_blanks =
    "title: Two\ngame: latin-square\ngrid:\n..34\n2143\n3412\n4321\n";

TEST_CASE_METHOD(Desktop, "Digits can be typed with Shift on AZERTY, and on the numpad") {
    const TempFolder folder;
    launch({"play", folder.write("two.txt", two_blanks)}, "Two");
    REQUIRE(Process({"setxkbmap", "fr"}, environment()).wait() == 0);
    // By their places: Shift and the first key of the top row, then Num Lock and the numpad's 2.
    press("shift+10");
    press("Right");
    press("Num_Lock");
    press("88");
    CHECK(await_output().starts_with("cleared "));
}

TEST_CASE_METHOD(Desktop, "Ctrl+Z and Ctrl+Y undo and redo a move on Russian and Greek layouts") {
    const std::string replay = home().path() / "two.replay";
    launch({"play", home().write("two.txt", two_blanks), "--record", replay}, "Two");
    REQUIRE(Process({"setxkbmap", GENERATE("ru", "gr")}, environment()).wait() == 0);
    // By their places: 1, Ctrl with the keys of Z and of Y, and 2.
    for (const char* key : {"10", "37+52", "37+29", "Right", "11"}) {
        press(key);
    }
    REQUIRE(await_output().starts_with("cleared "));
    REQUIRE(eventually([&] { return !read_bytes(replay).empty(); }));
    CHECK_THAT(read_bytes(replay), mentions(" undo\n") && mentions(" redo\n"));
}

TEST_CASE_METHOD(Regular, "Two presses deal a free board, and one more the next after a clear") {
    std::string code;
    const auto board_in_play = [&] {
        await("Numbers Search: Easy");
        press("Escape");
        await("Paused");
        press("Down", 3);
        press("Return"); // Copy its code.
        REQUIRE(eventually([&] { return !clipboard().empty() && clipboard() != code; }));
        code = clipboard();
        press("Escape");
        await("Numbers Search: Easy");
        return read_board_code(code).value();
    };
    enter();
    press("Return");
    await("Numbers Search");
    press("n");
    press("Return");
    const FreeBoard first = board_in_play();
    win_by_keyboard(*this, first.deal().value());
    await("Results");
    CHECK(Progress(database, player).record(first.kind.id()).best_time);
    press("n");
    CHECK(board_in_play().seed != first.seed);
}

TEST_CASE_METHOD(Regular, "A level goes on from the same place after the program is killed") {
    home().write("levels/mine/rows.txt", "title: Rows\ngrid:\n123\n456\nfind: 123, 456\n");
    enter();
    press("Return");
    await("Numbers Search");
    press("Left");
    press("Down", 10);
    press("Return", 2);
    await("Rows");
    Cell cursor;
    key_in(*this, "drag 0 0 0 2", cursor);
    let_play_run(Millis{0});
    program().crash();

    enter();
    press("Return");
    await("Paused");
    press("Return");
    await("Rows");
    cursor = {};
    key_in(*this, "drag 1 0 1 2", cursor);
    await("Results");
    CHECK(database.integer("SELECT count(*) FROM plays WHERE cleared AND NOT ranked") == 1);
}

} // namespace
} // namespace wonderland::test
