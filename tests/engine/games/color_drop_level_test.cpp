#include "engine/base/text.hpp"
#include "engine/games/color_drop/generator.hpp"
#include "engine/run/proof.hpp"
#include "support/drop_boards.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"
#include "support/property.hpp"
#include "support/solution_json.hpp"

#include <set>

namespace wonderland::test {
namespace {

using Verdict = DropVerdict::Kind;

std::string level_with(std::string_view rest) {
    return fmt::format("game: color-drop\n{}\n", rest);
}

std::vector<DropSwap> all_swaps(Size size) {
    std::vector<DropSwap> swaps;
    for (const Cell cell : CellsOf{size}) {
        for (const Cell other : {step(cell, Direction::right), step(cell, Direction::down)}) {
            if (size.contains(other)) {
                swaps.push_back({cell, other});
            }
        }
    }
    return swaps;
}

bool can_win_slowly(const DropTask& task) {
    return task.is_won() ||
           (task.moves > 0 && std::ranges::any_of(all_swaps(task.board.size()), [&](DropSwap swap) {
                DropTask next = task;
                return next.play(swap) && can_win_slowly(next);
            }));
}

/// A still board with a ragged skyline.
DropBoard any_board(Size largest) {
    const int rows = any_int(3, largest.rows);
    DropBoard board({rows, any_int(1, largest.cols)}, drop_blank);
    Random random(std::to_string(any_int(0, 1'000'000)));
    fill_drop_board(board, random);
    for (int col = 0; col < board.cols(); ++col) {
        for (int row = random.below(rows + 1) - 1; row >= 0; --row) {
            board[{row, col}] = drop_blank;
        }
    }
    return board;
}

/// What a puzzle writes, on one line.
std::string text_of(const Puzzle& puzzle) {
    Writer writer;
    puzzle.write(writer);
    const auto lines = split(writer.text(), "\n");
    return join(std::vector<std::string>(lines.begin(), lines.end()), "/");
}

TEST_CASE("the lookahead finds just the swaps that the rules allow", "[color-drop]") {
    holds_always([] {
        const DropBoard board = any_board(largest_drop_board);
        std::multiset<std::pair<DropColumns, int>> slow;
        for (const DropSwap swap : all_swaps(board.size())) {
            if (const auto cascade = DropCascade::after(board, swap); cascade.chain() > 0) {
                slow.emplace(DropColumns::of(cascade.board()), cascade.points());
            }
        }
        std::multiset<std::pair<DropColumns, int>> quick;
        for (const auto& [swap, after, points] :
             DropLookahead(board.size()).options(DropColumns::of(board))) {
            RC_ASSERT(board[swap.from] != drop_blank);
            RC_ASSERT(DropColumns::of(DropCascade::after(board, swap).board()) == after);
            quick.emplace(after, points);
        }
        RC_ASSERT(quick == slow);
        RC_ASSERT(has_drop_swap(board) == !slow.empty());
    });
}

TEST_CASE("the drop solver agrees with trying every line", "[color-drop]") {
    holds_always([] {
        Random random(std::to_string(any_int(0, 1'000'000)));
        // A dealt board with more or fewer moves is near the edge of what can be won.
        DropTask task = random.chance(50) ? deal_drop_clearing({{6, 3}, 13, 3}, random).task
                                          : DropTask{any_board({7, 4}), 0, any_int(1, 20) * 10};
        task.moves = any_int(1, 4);
        const DropVerdict verdict = DropSolver(task.board.size()).solve(task);
        RC_ASSERT(verdict.kind == (can_win_slowly(task) ? Verdict::winnable : Verdict::lost));
        RC_ASSERT(task.is_won_by(verdict.swaps) == (verdict.kind == Verdict::winnable));
    });
}

TEST_CASE("a drop solver that reaches its bound claims nothing", "[color-drop]") {
    const DropTask task = puzzle_of<DropPuzzle>(two_swap_drop_level).task;
    CHECK(DropSolver(task.board.size(), 30).solve(task).kind == Verdict::unknown);
}

TEST_CASE("a level beyond the solver's bound says so, and a solution proves it", "[color-drop]") {
    const std::string proved =
        write_level(level_of(level_with("size: 12x12\ndifficulty: wacky\nseed: 1")));
    CHECK(problems_of(proved).empty());
    CHECK(prove_winnable(level_of(proved)));

    const Level bare = level_of(proved.substr(0, proved.find("solution:")));
    Diagnostics diagnostics;
    bare.puzzle->check(diagnostics);
    CHECK_THAT(diagnostics.first_error().message, mentions("reached its bound"));
    CHECK(solution_json(*bare.puzzle)["result"] == "bound-reached");
    CHECK_THAT(bare.puzzle->solution_text(Colors::off), mentions("reached its bound"));
}

TEST_CASE("each fault in a Color Drop level is reported at its place", "[color-drop]") {
    const std::string grid = "grid:\nRGBR\nRGRB\nGRBR\n";
    const auto [text, problem] = GENERATE_COPY(table<std::string, std::string>({
        {"grid:\nR Y", "3:3: error: 'Y' is not a tile"},
        {"grid:\nR G\nR .", "3:3: error: this tile floats"},
        {"grid:\nG R\nB R\nB R\nG R", "3:3: error: a red run starts here"},
        {"grid:\n. .", "2:1: error: this grid has no tiles"},
        {"grid:\nRGBRGBRGBRGBR", "at most 12x12"},
        {"grid:\nRG\nRG\nGR\nBG", "6:1: error: the board can't be cleared with only 1 blue tile"},
        {"grid:\nRRR", "2:1: error: no swap on this board makes a run"},
        {"grid:\nRG..\nRG..\nGR.R", "in any number of moves"},
        {"moves: 1\n" + grid, "2:1: error: there is no way to clear the board in 1 move"},
        {"goal: 130\n" + grid, "2:1: error: there is no way to score 130 in 4 moves"},
        {"goal: score\n" + grid, "2:7: error: 'score' is not a goal here"},
        {"goal: 99999999999", "2:7: error: '99999999999' is not a goal here"},
        {"moves: 49", "2:8: error"},
        {"size: 3x3", "2:1: error: tiles can't be dealt on 3x3"},
        {"size: 1000", "tiles can't be dealt on 1000x1000"},
        {"goal: endless\n" + grid, "3:1: error: tiles can't be dealt on 3x4"},
        {"goal: endless\nmoves: 3", "3:1: warning: 'moves' does nothing"},
        {"clock: 30", "2:1: warning: 'clock' does nothing"},
        {grid + "solution:\n3 1 sideways", "7:1: error: '3 1 sideways' is not a swap"},
        {grid + "solution:\n3 1 left", "7:1: error: this swap leaves the board"},
        {grid + "solution:\n3 1 right\n1 3 right", "8:1: error: this swap makes no run"},
        {grid + "solution:\n3 1 right", "7:1: error: the solution ends here with 6 tiles left"},
        {grid + "solution:\n3 1 right\n2 3 right\n1 1 down", "9:1: error: the level is won before"},
        {grid + "moves: 1\nsolution:\n3 1 right\n2 3 right", "9:1: error: the level allows only 1"},
    }));
    CHECK_THAT(problems_of(level_with(text)), mentions(problem));
}

TEST_CASE("all the faults of a drop board are reported in one go", "[color-drop]") {
    CHECK(
        split(problems_of(level_with("moves: 0\ngrid:\nRG\nR.\nRB\nsolution:\nx")), "\n").size() ==
        4);
}

TEST_CASE("a drop solution counts from 0 in JSON and from 1 in text", "[color-drop]") {
    const Level level = level_of(level_with("grid:\nr g\nr g\ng r"));
    CHECK(solution_json(*level.puzzle).dump() ==
          R"({"rows":3,"cols":2,"goal":"clear","moves":2,"result":"solved","swaps":)"
          R"([{"row":2,"col":0,"direction":"right","chain":1,"points":60}]})");
    CHECK_THAT(level.puzzle->solution_text(Colors::off),
               mentions("Swap 1: row 3, column 1, right, for 60 points\n R  G\n R  G\n[G][R]\n"));
    CHECK(level.puzzle->paper()->answer.items.at(0).text == "1: row 3, column 1, right");
    CHECK(solution_json(*level_of(level_with("grid:\nRRR")).puzzle)["result"] == "unwinnable");
}

TEST_CASE("every generated drop level is sound, and reads back the same", "[color-drop]") {
    holds_always([] {
        const int rows = any_int(4, 12);
        const int cols = any_int(3, 12);
        const auto goal = any_of<std::string>({"clear", "score", "endless"});
        const auto difficulty = difficulty_names.at(any_int(0, 3));
        const Level level =
            level_of(level_with(fmt::format("size: {}x{}\ngoal: {}\ndifficulty: {}\nseed: {}", rows,
                                            cols, goal, difficulty, any_int(0, 1'000'000))));
        RC_ASSERT(problems_of(write_level(level)).empty());
        RC_ASSERT(content_id(level_of(write_level(level))) == content_id(level));
        RC_ASSERT(level.puzzle->is_endless() || prove_winnable(level).has_value());
    });
}

TEST_CASE("a seed always gives the same drop levels", "[color-drop]") {
    const Level clearing = level_of(level_with("seed: pinned\ndifficulty: easy"));
    const Level scoring = level_of(level_with("seed: pinned\ndifficulty: easy\ngoal: score"));
    const Level endless = level_of(level_with("goal: endless\nsize: 4x3"));
    const auto dealt = endless.puzzle->start("pinned");
    CHECK(text_of(*clearing.puzzle) ==
          "goal: clear/moves: 3/grid:/G . ./B . ./B R ./G R ./R B R/G R R/"
          "solution:/3 2 right/5 2 left/4 1 down");
    CHECK(text_of(*scoring.puzzle) ==
          "goal: 150/moves: 3/grid:/B G G/R R R/R B B/B B R/R G B/G G R/"
          "solution:/4 2 right/3 1 right/2 1 up");
    CHECK(text_of(*clearing.puzzle->reseeded("twin")) ==
          "goal: clear/moves: 3/grid:/G . ./G . ./R . ./G R B/B R R/R B R/"
          "solution:/3 1 down/5 1 right/4 3 left");
    CHECK(text_of(*scoring.puzzle->reseeded("twin")) ==
          "goal: 150/moves: 3/grid:/R R R/B B B/B B G/R G B/G B G/R B G/"
          "solution:/3 2 right/5 1 right/5 1 up");
    CHECK(join(write_drop_board(dynamic_cast<const DropState&>(*dealt).board()), "/") ==
          "G G R/B R B/R G B/G R G");
}

TEST_CASE("each drop difficulty is rated harder than the one before", "[color-drop]") {
    const auto* goal = GENERATE("clear", "score");
    Millis easier{0};
    for (const std::string_view name : difficulty_names) {
        Millis total{0};
        for (int seed = 0; seed < 4; ++seed) {
            total += level_of(level_with(fmt::format("goal: {}\ndifficulty: {}\nseed: {}", goal,
                                                     name, seed)))
                         .puzzle->rating()
                         .par;
        }
        CHECK(total > easier * 3 / 2);
        easier = total;
    }
}

TEST_CASE("a drop level's twin is another board with the same size and moves", "[color-drop]") {
    const auto puzzle = puzzle_of<DropPuzzle>(
        level_with(GENERATE("goal: clear", "goal: score", "goal: 40", "moves: 48", "moves: 1",
                            "goal: 30\ngrid:\n...\nR..\nR..\nGR.")));
    const auto twin = dynamic_cast<const DropPuzzle&>(*puzzle.reseeded("twin"));
    CHECK(twin.task.board != puzzle.task.board);
    CHECK(twin.task.board.size() == puzzle.task.board.size());
    CHECK(twin.task.moves == puzzle.task.moves);
    CHECK(twin.task.points.has_value() == puzzle.task.points.has_value());
    CHECK(twin.task.is_won_by(twin.solution));
}

} // namespace
} // namespace wonderland::test
