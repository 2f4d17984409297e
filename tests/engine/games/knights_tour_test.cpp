#include "engine/games/knights_tour/state.hpp"
#include "engine/run/proof.hpp"
#include "engine/speedrun/replay.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"
#include "support/solution_json.hpp"

namespace wonderland::test {
namespace {

std::string tour_text(std::string_view rows) {
    return fmt::format("game: knights-tour\ngrid:\n{}\n", rows);
}

/// Its one tour is 1 4 7 10 / 12 9 2 5 / 3 6 11 8.
constexpr std::string_view canter = "1 . . 10\n12 9 . .\n3 6 . .";
constexpr std::string_view open_five = "1....\n.....\n.....\n.....\n.....";
constexpr std::string_view bare_five = ".....\n.....\n.....\n.....\n.....";

struct Ride {
    Playthrough play;
    const TourState& state = dynamic_cast<const TourState&>(play.state());

    explicit Ride(std::string_view rows) : play(level_of(tour_text(rows)), "", {}) {}

    /// Gives the last hop's event.
    Event::Kind hop(const TourPath& squares) {
        Event::Kind kind{};
        for (const Cell square : squares) {
            kind = play.play(tour_hop_move(square), {}).value().events.front().kind;
        }
        return kind;
    }
    std::string refusal(const Move& move) {
        const auto outcome = play.play(move, {});
        return outcome ? "allowed" : outcome.error();
    }
    const TourHint& hint() {
        REQUIRE(play.hint({}));
        return *state.shown_hint();
    }
};

} // namespace

TEST_CASE("a tour through every waypoint clears the level", "[knight]") {
    Ride ride(canter);
    CHECK(ride.state.progress() == 0);
    CHECK(ride.hop({{1, 2}}) == Event::Kind::moved);
    CHECK(ride.hop({{2, 0}}) == Event::Kind::found);
    ride.hop({{0, 1}, {1, 3}, {2, 1}, {0, 2}, {2, 3}, {1, 1}, {0, 3}, {2, 2}});
    CHECK(ride.state.status() == Status::playing);
    ride.hop({{1, 0}});
    CHECK(ride.state.status() == Status::cleared);
    CHECK(ride.state.progress() == 1);
}

TEST_CASE("a hop that breaks a rule is refused with the rule, and changes nothing", "[knight]") {
    Ride ride("1 . . .\n. . . .\n3 6 . .");
    CHECK(ride.refusal("hop 0 1") == "Not a knight's move");
    CHECK(ride.refusal("hop 2 1") == "Save this for step 6");
    ride.hop({{1, 2}});
    CHECK(ride.refusal("hop 0 0") == "Already visited");
    for (const char* move : {"", "hop", "hop 3 0", "hop 2 0 1", "back", "back 0", "back 2",
                             "back -1", "back 0 0", "jump 2 0"}) {
        CHECK(ride.refusal(move) != "allowed");
    }
    CHECK(ride.state.walk().step() == 2);
    CHECK(Ride("1....\n..2..\n.....\n.....\n.....").refusal("hop 2 1") ==
          "Step 2 must be its waypoint");
}

TEST_CASE("a dead end is told once, and play goes on by going back", "[knight]") {
    Ride ride(canter);
    CHECK(ride.hop({{1, 2}, {2, 0}, {0, 1}, {2, 2}}) == Event::Kind::missed);
    const TourWalk& walk = ride.state.walk();
    CHECK_FALSE(walk.has_move());
    CHECK(describe_dead_end(walk, walk.dead_end().value()) == "Waypoint 6 is not a hop away.");
    CHECK(ride.state.status() == Status::playing);
    CHECK(ride.state.best_move()->move == "back 4");
    CHECK(ride.hint().words == "No tour goes on from here. Go back 1 hop, to the star on step 4: "
                               "I know a tour from there.");
    CHECK(ride.refusal("back 2") == "allowed");
    CHECK_FALSE(walk.dead_end());
    CHECK(ride.state.shown_hint() == nullptr);
}

TEST_CASE("undo and redo cover hops and going back alike", "[knight]") {
    Ride ride(canter);
    ride.hop({{1, 2}, {2, 0}, {0, 1}});
    const TourPath before = ride.state.walk().path();
    REQUIRE(ride.play.play(tour_back_move(1), {}));
    REQUIRE(ride.play.undo({}));
    CHECK(ride.state.walk().path() == before);
    REQUIRE(ride.play.undo({}));
    CHECK(ride.state.walk().step() == 3);
    REQUIRE(ride.play.redo({}));
    REQUIRE(ride.play.redo({}));
    CHECK(ride.state.walk().step() == 1);
}

TEST_CASE("without a 1 the player picks the start, and may pick again", "[knight]") {
    Ride ride(bare_five);
    CHECK(ride.state.walk().legal_moves().size() == 25);
    CHECK(ride.hop({{0, 1}}) == Event::Kind::missed);
    CHECK(ride.state.walk().dead_end()->kind == TourDeadEnd::Kind::wrong_color);
    CHECK_THAT(ride.hint().words, mentions("Take the knight off the board"));
    CHECK(ride.refusal("back 0") == "allowed");
    CHECK(ride.hop({{2, 2}}) == Event::Kind::moved);
}

TEST_CASE("a hint gives the next square and the reason for it", "[knight]") {
    Ride ride(canter);
    CHECK(ride.hint().words == "Hop to the star: it is your only legal move.");
    ride.hop({{1, 2}});
    CHECK_THAT(ride.hint().words, mentions("the waypoint for step 3"));
    ride.hop({{2, 0}, {0, 1}});
    const TourHint& hint = ride.hint();
    CHECK(hint.star == Cell{1, 3});
    CHECK(hint.crossed == std::vector<Cell>{{2, 2}});
    CHECK_THAT(hint.words, mentions("land on waypoint 6"));

    CHECK_THAT(Ride(open_five).hint().words, mentions("it has 5 exits, and no move has fewer"));
}

TEST_CASE("advice names the reason for a hop, or points toward a mistake", "[knight]") {
    Ride ride(canter);
    CHECK(ride.state.advice()->technique == "only move");
    ride.hop({{1, 2}});
    CHECK(ride.state.advice()->technique == "next number");
    ride.hop({{2, 0}, {0, 1}});
    CHECK(ride.state.advice()->technique == "count the hops");
    CHECK(ride.state.advice()->cells == std::vector<Cell>{{2, 1}});
    CHECK(ride.state.is_right_so_far() == true);

    ride.hop({{2, 2}});
    const Advice advice = ride.state.advice().value();
    CHECK(ride.state.is_right_so_far() == false);
    CHECK(advice.technique.empty());
    CHECK(std::ranges::count(advice.area, Cell{2, 2}) == 1);
    CHECK_THAT(advice.how, mentions("Waypoint 6 is not a hop away"));
    CHECK(Ride(open_five).state.advice()->technique == "fewest exits");
}

TEST_CASE("a tour of generator 2 yields to its grade's reasons, and not to easier ones",
          "[knight]") {
    const auto is_reasoned_out = [](const TourPuzzle& puzzle, int grade) {
        const TourPath& tour = puzzle.solution().tour;
        for (TourWalk walk(puzzle.board()); !walk.is_complete(); walk.hop(tour[walk.step()])) {
            if (!reason_for_hop(walk, tour[walk.step()], static_cast<Difficulty>(grade))
                     .unrefuted.empty()) {
                return false;
            }
        }
        return true;
    };
    for (int grade = 0; grade < count_of(difficulty_names); ++grade) {
        for (int seed = 0; seed < 12; ++seed) {
            const auto puzzle = puzzle_of<TourPuzzle>(
                fmt::format("game: knights-tour\ngenerator: 2\ndifficulty: {}\nseed: {}",
                            difficulty_names[grade], seed));
            CHECK(is_reasoned_out(puzzle, grade));
            CHECK((grade == 0 || !is_reasoned_out(puzzle, grade - 1)));
        }
    }
}

TEST_CASE("a hint that reaches the solver's bound says so, and still leads home", "[knight]") {
    Ride ride(bare_five);
    ride.hop({{2, 2}});
    REQUIRE(ride.state.puzzle().solution().tour.front() != Cell{2, 2});
    Budget none(0);
    CHECK_THAT(hint_for_tour(ride.state.walk(), ride.state.puzzle().solution().tour, none).words,
               mentions("reached its bound"));
    Budget little(3);
    CHECK(solve_tour(ride.state.walk(), little).verdict == TourSearch::Verdict::gave_up);
}

TEST_CASE("a replay of a tour with a hint, a retreat and an undo reads back", "[knight]") {
    Ride ride(canter);
    ride.hop({{1, 2}, {2, 0}, {0, 1}, {2, 2}});
    ride.hint();
    REQUIRE(ride.play.play(tour_back_move(2), {}));
    REQUIRE(ride.play.undo({}));
    while (!ride.play.is_over()) {
        REQUIRE(ride.play.play(ride.state.best_move().value().move, Instant{Millis{900}}));
    }
    const Replay written = replay_of(ride.play, "Ada").value();
    Diagnostics diagnostics;
    const Replay read = read_replay(write_replay(written), diagnostics).value();
    CHECK(read.acts == written.acts);
    CHECK(read.attempt == written.attempt);
}

TEST_CASE("every bad square of a tour's grid is reported at its place", "[knight]") {
    const std::string problems = problems_of(tour_text("1 x . -2\n. 13 . .\n. . 1 ."));
    CHECK_THAT(problems, mentions("3:3: error: 'x' is not a step of this tour"));
    CHECK_THAT(problems, mentions("3:7: error"));
    CHECK_THAT(problems, mentions("4:3: error: '13' is not a step"));
    CHECK_THAT(problems, mentions("5:5: error: step 1 is already on line 3, column 1"));
    CHECK_THAT(problems_of(tour_text(std::string(31, '.'))), mentions("at most 30x30"));
}

TEST_CASE("a tour may count from 0, or have 0 for its open squares", "[knight]") {
    const std::string meant = write_level(level_of(tour_text("1 . . 10\n. 9 . .\n3 . . 8")));
    for (const char* rows : {"0 . . 9\n. 8 . .\n2 . . 7", "0 -1 -1 9\n-1 8 -1 -1\n2 -1 -1 7",
                             "1 0 0 10\n0 9 0 0\n3 0 0 8"}) {
        CHECK(write_level(level_of(tour_text(rows))) == meant);
    }
    CHECK_THAT(problems_of(tour_text("0 . . 9\n. 8 . .\n2 . . 7")),
               mentions("warning: this tour counts from 0"));
    CHECK_THAT(problems_of(tour_text("0 . . 12\n. 8 . .\n2 . . 7")), mentions("'0' is not a step"));
}

TEST_CASE("check says why a board has no tour", "[knight]") {
    const auto [rows, why] = GENERATE(table<std::string, std::string>({
        {"1", "nothing to play"},
        {"....\n....", "can't reach all"},
        {"....\n....\n....\n....", "a 4x4 board has no tour"},
        {"12..\n....\n....", "needs at least 3"},
        {"13..\n....\n....", "3:2: error: a knight changes color"},
        {"1...\n..5.\n3...", "blocked by another waypoint"},
        {".1...\n.....\n.....\n.....\n.....", "corners' color"},
        {".....\n1....\n.....\n.....", "first or last row"},
        {"1...\n....\n..5.", "the solver tried every way"},
    }));
    CHECK_THAT(problems_of(tour_text(rows)), mentions(why));
}

TEST_CASE("check warns of a step that is a guess, but not on an open board", "[knight]") {
    CHECK(problems_of(tour_text(open_five)).empty());
    CHECK_THAT(problems_of(tour_text("1 . . . 3\n24 . . . .\n. . 25 . .\n. . . . .\n7 . . . .")),
               mentions("is a guess"));
}

TEST_CASE("solve and print give the tour, or say that there is none", "[knight]") {
    const Level level = level_of(tour_text(canter));
    const auto json = solution_json(*level.puzzle);
    CHECK(json["grid"].dump() == "[[1,4,7,10],[12,9,2,5],[3,6,11,8]]");
    CHECK(json["path"][1].dump() == R"({"row":1,"col":2})");
    CHECK_THAT(level.puzzle->solution_text(Colors::off), mentions("[ 1]  4   7 [10]\n"));
    const Paper paper = level.puzzle->paper().value();
    CHECK(paper.puzzle.cells[{0, 1}]->text.empty());
    CHECK(paper.puzzle.cells[{0, 3}]->text == "10");
    CHECK(paper.answer.cells[{0, 1}]->text == "4");

    const Level none = level_of(tour_text("...\n...\n..."));
    CHECK(solution_json(*none.puzzle)["status"] == "no-tour");
    CHECK_THAT(none.puzzle->solution_text(Colors::off), mentions("There is no tour."));
    CHECK_FALSE(prove_winnable(none, ""));
    CHECK(none.puzzle->reseeded("x") == nullptr);
}

TEST_CASE("giving up at the bound is not taken for there being no tour", "[knight]") {
    // Both of the corner's doors are waypoints far from its step, which only arriving there shows.
    Grid<int> numbers({10, 10});
    numbers[{0, 0}] = 90;
    numbers[{1, 2}] = 95;
    numbers[{2, 1}] = 99;
    std::string rows;
    for (const Cell square : numbers.cells()) {
        rows += numbers[square] == 0 ? "." : std::to_string(numbers[square]);
        rows += square.col == 9 ? '\n' : ' ';
    }
    const Level level = level_of(tour_text(rows));
    CHECK(solution_json(*level.puzzle)["status"] == "gave-up");
    CHECK_THAT(level.puzzle->solution_text(Colors::off), mentions("may or may not be a tour"));
}

} // namespace wonderland::test
