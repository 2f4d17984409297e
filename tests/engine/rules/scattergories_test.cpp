#include "engine/rules/scattergories.hpp"
#include "support/property.hpp"

#include <algorithm>
#include <stdexcept>

namespace wonderland::test {
namespace {

using Table = Grid<std::string>;
using Names = std::vector<std::string>;
using Scores = std::vector<PlayerScore>;

Scores slow_scores(const Table& table) {
    Scores scores;
    for (int row = 1; row < table.rows(); ++row) {
        scores.push_back({table[{row, 0}], 0});
        for (int col = 1; col < table.cols(); ++col) {
            bool is_alone = true;
            for (int other = 1; other < table.rows(); ++other) {
                is_alone = is_alone && (other == row || table[{other, col}] != table[{row, col}]);
            }
            scores.back().score += is_alone ? 1 : 0;
        }
    }
    return scores;
}

TEST_CASE("an answer scores when no other player gave it in that category", "[clash]") {
    const Table table = Table::from_rows({{"Player", "Fruit", "City"},
                                          {"Mo", "pear", "paris"},
                                          {"Al", "plum", "perth"},
                                          {"Bo", "plum", "paris"}});
    CHECK(scattergories_scores(table) == Scores{{"Mo", 1}, {"Al", 1}, {"Bo", 0}});
    CHECK(scattergories_winners(table) == Names{"Al", "Mo"});
}

TEST_CASE("the scattergories rule compares exactly, and never with the header", "[clash]") {
    const Table table = Table::from_rows(
        {{"Player", "pear", "B", "C"}, {"Mo", "pear", "", "x"}, {"Al", "Pear", "x", "x "}});
    CHECK(scattergories_scores(table) == Scores{{"Mo", 3}, {"Al", 3}});
}

TEST_CASE("a header alone has no players, and an empty table is refused", "[clash]") {
    const Table header({1, 3}, "Player");
    CHECK(scattergories_scores(header).empty());
    CHECK(scattergories_winners(header).empty());
    CHECK_THROWS_AS(scattergories_scores(Table{}), std::invalid_argument);
    CHECK_THROWS_AS(scattergories_winners(Table({2, 0})), std::invalid_argument);
}

TEST_CASE("scattergories scores and winners agree with comparing every pair", "[clash]") {
    holds_always([] {
        const int rows = any_int(1, 7);
        Table table({rows, any_int(1, 5)});
        for (const Cell cell : table.cells()) {
            table[cell] = any_of<std::string>({"", "a", "A", "b", "b ", "é"});
        }
        const Scores scores = slow_scores(table);
        Names winners;
        for (const PlayerScore& player : scores) {
            const auto is_ahead = [&](const PlayerScore& other) {
                return other.score > player.score;
            };
            if (std::ranges::none_of(scores, is_ahead)) {
                winners.push_back(player.name);
            }
        }
        std::ranges::sort(winners);
        RC_ASSERT(scattergories_scores(table) == scores);
        RC_ASSERT(scattergories_winners(table) == winners);
    });
}

} // namespace
} // namespace wonderland::test
