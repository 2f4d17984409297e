#include "e2e/desktop.hpp"
#include "support/catch.hpp"
#include "support/keyboard_player.hpp"
#include "support/level_text.hpp"
#include "support/trail_mouse.hpp"

namespace wonderland::test {
namespace {

TEST_CASE_METHOD(Desktop, "A grid's column and swapped row are typed in the real window",
                 "[trail]") {
    const TempFolder folder;
    const std::string text = "title: Grid\npace: 0.1\nhold: 0\ngrids: 1 2 / 1 3 / 4 2\n";
    launch({"play", folder.write("grid.txt", text)}, "Grid");
    win_by_keyboard(*this, level_of(text));
    CHECK(await_output().starts_with("cleared "));
}

TEST_CASE_METHOD(Desktop, "A fold is clicked out in the real window", "[trail]") {
    const TempFolder folder;
    const std::string text = "title: Fold\nquestions: fold\npace: own\ntrail: 1 2 H I 0 7\n";
    launch({"play", folder.write("fold.txt", text)}, "Fold");
    win_trail_by_mouse(*this, level_of(text), [&](bool asking) {
        SeenDesk desk;
        REQUIRE(eventually([&] {
            desk = SeenDesk::in(screenshot(), U"HI");
            return desk.button.w > 0 && desk.keys.empty() != asking;
        }));
        return desk;
    });
    CHECK(await_output().starts_with("cleared "));
}

} // namespace
} // namespace wonderland::test
