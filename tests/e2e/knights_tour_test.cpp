#include "e2e/desktop.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"
#include "support/tour_level.hpp"

namespace wonderland::test {

TEST_CASE_METHOD(Desktop, "A knight's tour is ridden in the real window", "[knight]") {
    const TempFolder folder;
    launch({"play", folder.write("canter.txt", canter_level)}, "Canter");
    const SeenBoard board = find_board(canter_board);
    press("Tab");
    press("space");
    const Level level = level_of(canter_level);
    for (const Cell square : std::span(tour_of(level)).subspan(2)) {
        click(board.center_of(square));
    }
    CHECK_THAT(await_output(), mentions("cleared 0:"));
}

} // namespace wonderland::test
