#include "e2e/desktop.hpp"
#include "support/catch.hpp"
#include "support/zero_levels.hpp"

namespace wonderland::test {

TEST_CASE("A hunt is cleared with the mouse in the real window", "[zero]") {
    TempFolder folder;
    Desktop desktop;
    desktop.launch({"play", folder.write("hunt.txt", zero_level)}, "Three Zeros");
    const SeenBoard board = desktop.find_board(zero_board);
    for (const SubRect rect : {zero_row, zero_block}) {
        desktop.move_to(board.center_of(rect.last));
        desktop.hold_button();
        desktop.move_to(board.center_of(rect.first));
        desktop.release_button();
    }
    desktop.click(board.center_of(zero_cell.first));
    desktop.click(board.center_of(zero_cell.first));
    CHECK(desktop.await_output().starts_with("cleared "));
}

} // namespace wonderland::test
