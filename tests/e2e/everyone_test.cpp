#include "e2e/regular.hpp"
#include "support/catch.hpp"
#include "support/keyboard_player.hpp"

namespace wonderland::test {
namespace {

TEST_CASE_METHOD(Desktop, "Digits can be typed with Shift on AZERTY, and on the numpad") {
    const TempFolder folder;
    launch(
        {"play", folder.write("two.txt",
                              "title: Two\ngame: latin-square\ngrid:\n..34\n2143\n3412\n4321\n")},
        "Two");
    REQUIRE(Process({"setxkbmap", "fr"}, environment()).wait() == 0);
    // By their places: Shift and the first key of the top row, then Num Lock and the numpad's 2.
    press("shift+10");
    press("Right");
    press("Num_Lock");
    press("88");
    CHECK(await_output().starts_with("cleared "));
}

TEST_CASE_METHOD(Regular, "A level goes on from the same place after the program is killed") {
    home().write("levels/mine/rows.txt", "title: Rows\ngrid:\n123\n456\nfind: 123, 456\n");
    enter();
    press("Return");
    await("Numbers Search");
    press("Left");
    press("Down", 6);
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
