#include "e2e/desktop.hpp"
#include "support/catch.hpp"
#include "support/fifteen_board.hpp"
#include "support/fifteen_games.hpp"

namespace wonderland::test {

TEST_CASE_METHOD(Desktop, "Two players click through a game of Fifteen", "[fifteen]") {
    const TempFolder folder;
    launch({"play", folder.write("duel.txt", fifteen_for_two)}, "Duel");
    // The title can come before the first frame.
    constexpr int most_looks = 100;
    SeenBoard board = fifteen_board_in(screenshot());
    for (int look = 0; look < most_looks && !board.is_whole(); ++look) {
        board = fifteen_board_in(screenshot());
    }
    REQUIRE(board.is_whole());

    for (const Cell cell : fifteen_won_by_two) {
        click(board.center_of(cell));
    }
    // The countdown would end it too, but only after 20 seconds.
    CHECK_THAT(await_output(), Catch::Matchers::Matches("cleared 0:[01].*\n"));
    press("Return");
    await("Results");
}

} // namespace wonderland::test
