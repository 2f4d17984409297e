#include "e2e/regular.hpp"
#include "support/catch.hpp"
#include "support/daily_plays.hpp"
#include "support/keyboard_player.hpp"
#include "support/mentions.hpp"

namespace wonderland::test {

TEST_CASE("The Daily is finished and copied in the real window", "[daily]") {
    Regular desktop;
    // The page is that of the day on which it opens, which may be tomorrow by then.
    const auto first = local_time().day;
    for (const auto day : {first, first + std::chrono::days{1}}) {
        add_daily_clears(desktop.database, desktop.player, day, {2, 3, 4});
    }
    desktop.enter();
    desktop.press("y");
    desktop.await("The Daily");
    const auto day = local_time().day;
    const Level search = daily_page(day)[0].deal().value();
    desktop.press("Return");
    desktop.await(search.title);
    win_by_keyboard(desktop, search);
    desktop.await("The Daily");
    desktop.press("Return");
    desktop.press("Escape");
    desktop.await("Pick an attraction");
    CHECK_THAT(desktop.clipboard(), mentions("Wacky Wonderland Daily " + format_day(day)));
}

} // namespace wonderland::test
