#include "engine/games/search/advice.hpp"
#include "engine/games/search/state.hpp"
#include "engine/rules/searching.hpp"
#include "support/boards.hpp"
#include "support/level_text.hpp"

using namespace wonderland;
using namespace wonderland::test;
using namespace std::chrono_literals;
using Kind = Event::Kind;

namespace {

const std::string grid = "grid:\n"
                         "1 2 3 4 5\n"
                         "6 7 6 . 9\n"
                         "8 0 3 2 1\n";

struct Play {
    SearchPuzzle puzzle;
    SearchState state{puzzle};

    explicit Play(const std::string& rest) : puzzle(puzzle_of<SearchPuzzle>(grid + rest)) {}

    /// Without its topic.
    Event operator()(const Move& move, Millis at = 0ms) {
        const Event event = state.apply(move, at).value().events.at(0);
        return {event.kind, event.subject};
    }
};

} // namespace

TEST_CASE("a target is found from either end, and finding the last clears the level") {
    Play play("find: 234, 591");
    CHECK(play("drag 0 3 0 1") == Event{Kind::found, 0});
    CHECK(play.state.finds()[0] == Line{{0, 1}, Direction::right, 3});
    CHECK(play.state.status() == Status::playing);
    CHECK(play("drag 0 4 2 4") == Event{Kind::found, 1});
    CHECK(play.state.status() == Status::cleared);
}

TEST_CASE("a drag that runs past the target, stops short or crosses a hole is a miss") {
    Play play("find: 234, 69");
    for (const char* move : {"drag 0 0 0 3", "drag 0 1 0 4", "drag 0 1 0 2", "drag 1 2 1 4"}) {
        CHECK(play(move).kind == Kind::missed);
    }
    CHECK(play.state.found_count() == 0);
}

TEST_CASE("any true occurrence counts, and a second one doesn't") {
    Play play("find: 123, 80");
    CHECK(play("drag 2 4 2 2") == Event{Kind::found, 0});
    CHECK(play("drag 2 4 2 2") == Event{Kind::repeated, 0});
    CHECK(play("drag 0 0 0 2") == Event{Kind::repeated, 0});
    CHECK(play.state.found_count() == 1);
}

TEST_CASE("nested, crossing, palindromic and one-cell targets are each found on their own") {
    Play play("find:\n12345\n234\n270\n676\n9");
    CHECK(play("drag 0 0 0 4") == Event{Kind::found, 0});
    CHECK(play.state.found_count() == 1);
    CHECK(play("drag 0 1 0 3") == Event{Kind::found, 1});
    CHECK(play("drag 0 1 2 1") == Event{Kind::found, 2});
    CHECK(play("drag 1 2 1 0") == Event{Kind::found, 3});
    CHECK(play("drag 1 4 1 4") == Event{Kind::found, 4});
}

TEST_CASE("of a target and its reverse, the way of the drag picks the first found") {
    Play play("find: 345, 543");
    CHECK(play("drag 0 4 0 2") == Event{Kind::found, 1});
    CHECK(play("drag 0 4 0 2") == Event{Kind::found, 0});
}

TEST_CASE("a move that can't be made is refused") {
    Play play("find: 234");
    for (const char* move :
         {"", "drag", "drag 0 0 1 2", "drag 0 0 0 5", "drag -1 0 0 0", "drag 0 1 0 3 0",
          "drag 0 1 0 4294967299", "drag a b c d", "spot 0 1", "peek"}) {
        CAPTURE(move);
        CHECK_FALSE(play.state.apply(move, 0ms).has_value());
    }
}

TEST_CASE("Swap Around turns the board, its finds and its hint after each find but the last") {
    Play play("swap-around: yes\ndirections: right\nfind: 234, 803, 676");
    CHECK(play("drag 0 0 0 1").kind == Kind::missed);
    CHECK_FALSE(play.state.is_swapped());
    play.state.hint();
    play("drag 2 0 2 2");
    CHECK(play.state.board().size() == Size{5, 3});
    CHECK(play.state.directions() == std::vector{Direction::down});
    CHECK(play.state.finds()[1] == Line{{0, 2}, Direction::down, 3});
    CHECK(play.state.shown_hint()->line == Line{{1, 0}, Direction::down, 3});
    CHECK(play("drag 1 0 3 0") == Event{Kind::found, 0});
    CHECK(play.state.board() == play.puzzle.board);
    play("drag 1 0 1 2");
    CHECK(play.state.board() == play.puzzle.board);
}

TEST_CASE("a Spot click is right exactly when validate_coordinates says so") {
    holds_always([] {
        const Series symbols = any_symbols();
        const Matrix matrix = any_matrix(symbols);
        SearchPuzzle puzzle;
        puzzle.board = Board(matrix.size());
        for (const Cell cell : matrix.cells()) {
            puzzle.board[cell] = matrix[cell];
        }
        puzzle.targets = {{.series = any_series(symbols, 1, 4)}};
        puzzle.twists.spot = true;
        for (const Cell cell : matrix.cells()) {
            const Outcome outcome = SearchState(puzzle).apply(spot_move(cell), 0ms).value();
            const bool right =
                validate_coordinates(matrix, cell.row, cell.col, puzzle.targets[0].series);
            RC_ASSERT(right == (outcome.events.at(0).kind == Kind::found));
            RC_ASSERT(outcome.penalty.count() == (right ? 0 : 3000));
        }
    });
}

TEST_CASE("Spot asks for one target at a time, and takes no drags") {
    Play play("spot: yes\nfind: 234, 803");
    CHECK_FALSE(play.state.is_shown(1, 0ms));
    CHECK(play("spot 2 1") == Event{Kind::missed, 0});
    CHECK_FALSE(play.state.apply("drag 0 1 0 3", 0ms).has_value());
    CHECK_FALSE(play.state.apply("spot 1 3", 0ms).has_value());
    CHECK(play("spot 0 2") == Event{Kind::found, 0});
    CHECK(play.state.is_shown(1, 0ms));
}

TEST_CASE("Flash hides each target after its time, and another look costs the penalty") {
    Play play("flash: 2\npenalty: 5\nfind: 234, 803");
    CHECK(play.state.is_shown(0, 1999ms));
    CHECK_FALSE(play.state.is_shown(0, 2s));
    CHECK_FALSE(play.state.apply(peek_move(), 1s).has_value());
    CHECK(play.state.apply(peek_move(), 3s).value().penalty == 5s);
    CHECK(play.state.flash_left(4s) == 1s);
    play("drag 0 1 0 3", 10s);
    CHECK(play.state.flash_left(10s) == 2s);
    CHECK(play.state.is_shown(1, 11s));
    CHECK(play.state.is_shown(0, 60s));
}

TEST_CASE("a hint shows the move at once, and starts again after a find") {
    Play play("directions: right\nfind: 321, 803");
    REQUIRE(play.state.hint());
    CHECK_FALSE(play.state.hint());
    CHECK(play.state.shown_hint()->line == Line{{2, 2}, Direction::right, 3});
    play(drag_move(play.state.shown_hint()->line));
    CHECK_FALSE(play.state.shown_hint().has_value());
    REQUIRE(play.state.hint());
    CHECK(play.state.shown_hint()->target == 1);
}

TEST_CASE("a hint's area is on the board and holds the target's start") {
    holds_always([] {
        const Size size{any_int(1, 40), any_int(1, 40)};
        const Cell start = size.cell_at(any_int(0, size.area() - 1));
        const auto [first, last] = area_around(start, size);
        return size.contains(first) && size.contains(last) &&
               Range{first.row, last.row}.contains(start.row) &&
               Range{first.col, last.col}.contains(start.col);
    });
}

TEST_CASE("a find's topic is the way that its target reads, whichever way it was dragged") {
    Play play("find: 123, 86\n");
    CHECK(play.state.apply("drag 0 2 0 0", 0ms).value().events.at(0).topic == "right");
    CHECK(play.state.apply("drag 1 0 2 0", 0ms).value().events.at(0).topic == "up");
}
