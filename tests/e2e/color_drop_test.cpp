#include "e2e/desktop.hpp"
#include "support/catch.hpp"
#include "support/drop_boards.hpp"

namespace wonderland::test {

TEST_CASE_METHOD(Desktop, "Color Drop is cleared in the real window by a drag and by keys",
                 "[color-drop]") {
    const TempFolder folder;
    launch({"play", folder.write("drop.txt", two_swap_drop_level)}, "Two Swaps");
    drag(find_board({4, 4}), {{3, 0}, Direction::right, 2});
    for (const char* key : {"Up", "Right", "space", "Right"}) {
        press(key);
    }
    CHECK(await_output().starts_with("cleared "));
    await("Results");
}

} // namespace wonderland::test
