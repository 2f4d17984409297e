#include "e2e/desktop.hpp"
#include "support/catch.hpp"
#include "support/fill_levels.hpp"
#include "support/level_text.hpp"

#include <string>

namespace wonderland::test {
namespace {

TEST_CASE("Both filling games are won in the real window by pointing and typing", "[fill]") {
    const std::string_view text = GENERATE(small_square, small_painting);
    Desktop desktop;
    const TempFolder folder;
    desktop.launch({"play", folder.write("small.txt", text)}, "Small");
    const SeenBoard board = desktop.find_board({4, 4});
    for (const FillNote entry : entries_of(level_of(text))) {
        desktop.click(board.center_of(entry.cell));
        desktop.type(std::to_string(entry.value));
    }
    CHECK(desktop.await_output().starts_with("cleared "));
}

} // namespace
} // namespace wonderland::test
