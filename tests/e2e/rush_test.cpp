#include "e2e/desktop.hpp"
#include "support/catch.hpp"

namespace wonderland::test {

TEST_CASE_METHOD(Desktop, "A miss that costs the whole clock ends a run of Rush", "[rush]") {
    const TempFolder folder;
    launch(
        {"play", folder.write("dash.txt", "title: Dash\ngame: rush\nclock: 600\npenalty: 600\n")},
        "Dash");
    // No target is as short as two cells.
    drag(find_board({5, 5}), {{0, 0}, Direction::right, 2});
    await("Results");
    press("Return");
    await("Dash");
    CHECK(find_board({5, 5}).is_whole());
}

} // namespace wonderland::test
