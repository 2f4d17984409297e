#include "e2e/desktop.hpp"
#include "engine/speedrun/replay.hpp"
#include "support/catch.hpp"
#include "support/mentions.hpp"

#include <fstream>
#include <iterator>

namespace wonderland::test {

TEST_CASE_METHOD(Desktop, "A match of Category Clash is typed in the window and recorded",
                 "[clash]") {
    const TempFolder folder;
    const auto level = folder.write(
        "quiz.txt", "title: Quiz\nrounds: 1\nseconds: 300\nletters: P\ncategories: Fruit\n");
    const auto replay = folder.path() / "quiz.replay";
    launch({"play", level, "--record", replay}, "Quiz");
    press("Return");
    for (const char* answer : {"prickly pear ", "plum #1"}) {
        press("Return");
        // The window takes text only once it has seen the turn begin.
        let_play_run(Millis{1});
        type(answer);
        press("Return", 2);
    }
    // Neither answer is listed, so each is put to the table.
    press("Return", 4);
    CHECK_THAT(await_output(), mentions("cleared "));
    press("Return");
    await("Results");

    std::ifstream file(replay);
    const std::string recorded(std::istreambuf_iterator<char>(file), {});
    CHECK_THAT(recorded, mentions("write 0 \"prickly pear \"\n"));
    CHECK_THAT(recorded, mentions("write 0 \"plum #1\"\n"));
    Diagnostics diagnostics;
    CHECK(read_replay(recorded, diagnostics));
}

} // namespace wonderland::test
