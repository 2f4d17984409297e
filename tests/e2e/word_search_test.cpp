#include "e2e/desktop.hpp"
#include "support/catch.hpp"
#include "support/level_text.hpp"

namespace wonderland::test {

TEST_CASE("A shipped word search is cleared with the mouse in the real window") {
    const auto path = source_path("levels/word-search/1-word-parade/01-sweet-stall.txt");
    const Level level = level_of(read_bytes(path));
    Desktop desktop;
    desktop.launch({"play", path}, level.title);
    win_by_dragging(desktop, level);
    CHECK(desktop.await_output().starts_with("cleared "));
}

} // namespace wonderland::test
