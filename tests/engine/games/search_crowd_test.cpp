#include "engine/games/search/puzzle.hpp"
#include "engine/run/proof.hpp"
#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"

#include <sstream>

using namespace wonderland;
using namespace wonderland::test;

namespace {

/// A square of ones, with 1, 11, 111 and so on to find.
std::string all_ones(int side, int targets) {
    std::string text = "grid:\n";
    for (int row = 0; row < side; ++row) {
        text += std::string(side, '1') + '\n';
    }
    text += "find:\n";
    for (int length = 1; length <= targets; ++length) {
        text += std::string(length, '1') + '\n';
    }
    return text;
}

} // namespace

TEST_CASE("a board of one digit with nested targets is checked, won, solved and printed") {
    // Its targets are in 44,910,100 places.
    const std::string text = all_ones(300, 300);
    CHECK_THAT(problems_of(text), mentions("'1' lies inside '11'"));
    const Level level = level_of(text);
    CHECK(prove_winnable(level).has_value());
    CHECK(level.puzzle->paper().value().answer.capsules.size() == 300 * 10);
    CHECK(puzzle_of<SearchPuzzle>(text).leftover_cells().empty());
    CHECK_THAT(level.puzzle->solution_text(Colors::off), mentions("and 89934 more places"));

    std::ostringstream json;
    const auto written = level.puzzle->write_solution_json(json);
    REQUIRE_FALSE(written);
    CHECK_THAT(written.error(), mentions("in 44910100 places, and JSON lists at most 20000000"));
    CHECK(json.str().empty());
}

TEST_CASE("check counts all the places of a target that is everywhere") {
    CHECK_THAT(problems_of(all_ones(10, 0) + "11\n"), mentions("occurs 342 times"));
}

TEST_CASE("a target longer than any board's side is refused as it is read") {
    CHECK_THAT(problems_of(all_ones(2, 1) + std::string(1001, '1')),
               mentions("6:1: error: this target has 1001 cells"));
}
