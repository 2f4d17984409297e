#include "app/listener.hpp"
#include "engine/base/text.hpp"
#include "engine/grid/line.hpp"
#include "support/mentions.hpp"

#include <algorithm>

// The game, played from its announcements alone.

namespace wonderland::test {
namespace {

using Catch::Matchers::StartsWith;

/// Takes a ticket, and gives the digits that were heard.
std::string take_a_ticket(Listener& player) {
    REQUIRE_THAT(player.hear(), StartsWith("Ticket booth.") && mentions("Your name, text field"));
    CHECK(player.type("Ada") == "Ada.");
    const std::string ticket = player.press("Return");
    REQUIRE_THAT(ticket, StartsWith("Your ticket. Admit Ada."));
    const auto number = matches_in(ticket, R"(Your number is ((\d,? ){15}\d)\.)");
    REQUIRE(number.size() == 1);
    REQUIRE_THAT(player.press("Return"), StartsWith("Pick an attraction."));
    return join(matches_in(number.front(), R"((\d))"), "");
}

/// From the login to the first level of a game. Gives what is said as that opens.
std::string start_playing(Listener& player, const std::string& game) {
    take_a_ticket(player);
    player.seek(game + ", ");
    REQUIRE_THAT(player.press("Return"), StartsWith(game + ".") && mentions("Not played yet"));
    return player.press("Return");
}

std::optional<Line> place_of(const std::string& target, const Grid<std::string>& board) {
    for (const Cell start : board.cells()) {
        for (const Direction way : all_directions) {
            std::string read;
            for (Line line{start, way}; board.contains(line.last()); ++line.length) {
                if ((read += board[line.last()]) == target) {
                    return line;
                }
            }
        }
    }
    return std::nullopt;
}

/// Gives what is said of the last find.
std::string clear_a_search(Listener& player, const std::string& opening) {
    const auto list = matches_in(opening, R"(Find: ([^.]+)\.)");
    REQUIRE(list.size() == 1);
    const Grid<std::string> board = player.read_board();
    std::string said;
    for (const std::string_view listed : split(list.front(), ";")) {
        const auto line = place_of(join(split(listed, " "), ""), board);
        REQUIRE(line);
        player.go_to(line->start);
        CHECK_THAT(player.press("Space"), mentions("Selected " + board[line->start]));
        player.go_to(line->last());
        said = player.press("Space");
        CHECK_THAT(said, StartsWith(fmt::format("Found {}.", trim(listed))));
    }
    return said;
}

/// Fills the blanks that have one number left, and gives what is said of the last.
std::string clear_a_square(Listener& player) {
    std::string said;
    Grid<std::string> board = player.read_board();
    for (int pass = 0; pass < board.size().area(); ++pass) {
        for (const Cell cell : board.cells()) {
            std::vector<std::string> options{"1", "2", "3", "4"};
            for (int along = 0; along < board.rows(); ++along) {
                std::erase(options, board[{cell.row, along}]);
                std::erase(options, board[{along, cell.col}]);
            }
            if (board[cell] == "blank" && options.size() == 1) {
                player.go_to(cell);
                said = player.type(board[cell] = options.front());
            }
        }
    }
    return said;
}

/// Listens to a trail, and gives what is said of its median.
std::string answer_a_median(Listener& player) {
    const auto stones =
        matches_in(player.wait_for("What was the median?"), R"((?:First|Then) (\d+)\.)");
    REQUIRE(stones.size() == 3);
    auto numbers = map_to_vector(stones, [](const std::string& text) { return std::stoi(text); });
    std::ranges::sort(numbers);
    const std::string median = std::to_string(numbers[1]);
    CHECK(player.type(median) == median + ".");
    return player.press("Return");
}

TEST_CASE_METHOD(Park, "By ear, a player takes a ticket, and signs in with the digits they heard") {
    open();
    Listener player(*this);
    const std::string number = take_a_ticket(player);
    player.press("Escape");
    player.seek("Sign out");
    REQUIRE_THAT(player.press("Return"),
                 StartsWith("Sign in.") && mentions("16-digit ticket number, text field, empty."));

    player.type("123");
    CHECK_THAT(player.press("Return"), mentions("16 digits"));
    player.type(number + "7");
    CHECK(player.press("Backspace") == "Erased 7.");
    CHECK_THAT(player.press("Return"), StartsWith("Pick an attraction."));
    CHECK_THAT(player.press("F4"), mentions("Ada") && mentions("Esc: Menu."));
    CHECK(scene() == "Pick an attraction");
}

TEST_CASE_METHOD(Park, "By ear, a player clears a level of each search") {
    const std::string game = GENERATE("Numbers Search", "Word Search");
    open();
    Listener player(*this);
    CHECK_THAT(clear_a_search(player, start_playing(player, game)),
               mentions("None left. Level cleared."));
    CHECK_THAT(player.wait_for("Results."),
               mentions(" cleared.") && mentions("Next level, button"));
    CHECK_THAT(player.press("Escape"), StartsWith(game + "."));
}

TEST_CASE_METHOD(Park, "By ear, a player clears a Latin square") {
    open();
    Listener player(*this);
    CHECK_THAT(start_playing(player, "Latin Square"), mentions("4 by 4, 8 blanks left."));
    CHECK_THAT(clear_a_square(player), mentions("Level cleared."));
    player.wait_for("Results.");
}

TEST_CASE_METHOD(Park, "By ear, a player clears a level of Memory Trail") {
    open();
    Listener player(*this);
    REQUIRE_THAT(start_playing(player, "Memory Trail"), mentions("Start, button."));
    player.press("Return");
    CHECK_THAT(answer_a_median(player), StartsWith("Right.") && mentions("Next trail, button."));
    player.press("Return");
    CHECK_THAT(answer_a_median(player),
               mentions("Level cleared.") && mentions("Continue, button."));
    CHECK_THAT(player.press("Return"), StartsWith("Results."));
}

} // namespace
} // namespace wonderland::test
