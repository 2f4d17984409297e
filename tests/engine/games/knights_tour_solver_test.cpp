#include "engine/games/knights_tour/state.hpp"
#include "engine/rules/knight.hpp"
#include "engine/run/proof.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"
#include "support/property.hpp"

#include <algorithm>

namespace wonderland::test {
namespace {

std::string order(Size size, std::string_view difficulty, int seed) {
    return fmt::format("game: knights-tour\nsize: {}x{}\ndifficulty: {}\nseed: {}\n", size.rows,
                       size.cols, difficulty, seed);
}

/// Counts the tours that begin with the path, up to `most`, by trying everything.
int count_tours(const TourBoard& board, TourPath& path, int most) {
    const int step = count_of(path) + 1;
    if (step > board.last_step()) {
        return 1;
    }
    int found = 0;
    for (const Cell square : CellsOf{board.size()}) {
        const int number = board.numbers()[square];
        if (found < most && (number == 0 ? !board.square_of(step) : number == step) &&
            (path.empty() || is_knights_move(path.back(), square)) &&
            std::ranges::find(path, square) == path.end()) {
            path.push_back(square);
            found += count_tours(board, path, most - found);
            path.pop_back();
        }
    }
    return found;
}

bool has_tour(const TourBoard& board, TourPath path) {
    return count_tours(board, path, 1) > 0;
}

Difficulty any_difficulty() {
    return static_cast<Difficulty>(any_int(0, 3));
}

/// A generated board, with some of its waypoints rubbed out.
TourPuzzle any_small_puzzle() {
    const Size size = any_of<Size>({{3, 4}, {4, 3}, {4, 5}, {3, 7}});
    const auto whole = puzzle_of<TourPuzzle>(order(size, "easy", any_int(0, 999)));
    TourBoard board(size);
    for (const Cell square : CellsOf{size}) {
        if (const int step = whole.board().numbers()[square]; step != 0 && any_int(0, 2) > 0) {
            board.pin(square, step);
        }
    }
    return {board, {}};
}

void wander(TourState& state, int hops) {
    for (; hops > 0 && state.walk().has_move() &&
           state.walk().step() + 1 < state.walk().board().last_step();
         --hops) {
        state.apply(tour_hop_move(any_of(state.walk().legal_moves())), {}).value();
    }
}

} // namespace

TEST_CASE("the sizes said to have no tour have none", "[knight]") {
    for (const Size size : {Size{1, 2}, {2, 6}, {3, 3}, {3, 4}, {5, 3}, {3, 6}, {4, 4}, {3, 7}}) {
        CAPTURE(size.rows, size.cols);
        CHECK(why_no_tour_fits(size).has_value() != has_tour(TourBoard(size), {}));
    }
}

TEST_CASE("the fewest hops between squares are those of a wide board", "[knight]") {
    const TourBoard board({25, 25});
    const Cell middle{12, 12};
    Grid<int> hops(board.size(), -1);
    hops[middle] = 0;
    std::vector<Cell> reached{middle};
    for (int index = 0; index < count_of(reached); ++index) {
        const Cell from = reached[index];
        REQUIRE(fewest_knight_hops(middle, from) == hops[from]);
        for (const Cell to : board.hops_from(from)) {
            if (hops[to] < 0) {
                hops[to] = hops[from] + 1;
                reached.push_back(to);
            }
        }
    }
}

TEST_CASE("dead ends, the solver and hints tell the truth wherever the knight wanders",
          "[knight]") {
    holds_always([] {
        const TourPuzzle puzzle = any_small_puzzle();
        const TourBoard& board = puzzle.board();
        TourState state(puzzle);
        wander(state, any_int(1, 12));
        TourPath path = state.walk().path();
        const bool is_winnable = has_tour(board, path);
        Budget budget(tour_search_bound);
        RC_ASSERT(solve_tour(state.walk(), budget).is_solved() == is_winnable);
        RC_ASSERT(!(is_winnable && state.walk().dead_end()));

        RC_ASSERT(state.is_right_so_far() == std::optional(is_winnable));
        RC_ASSERT(state.advice().has_value() && state.shown_hint() == nullptr);
        RC_ASSERT(state.hint());
        const TourHint& hint = *state.shown_hint();
        if (is_winnable) {
            path.push_back(hint.star.value());
            RC_ASSERT(has_tour(board, path));
            for (const Cell crossed : hint.crossed) {
                path.back() = crossed;
                RC_ASSERT(!has_tour(board, path));
            }
        } else {
            // It goes back far enough, and no farther.
            path.resize(hint.star ? state.walk().step_on(*hint.star) + 1 : 1);
            RC_ASSERT(!has_tour(board, path));
            path.pop_back();
            RC_ASSERT(has_tour(board, path));
        }
    });
}

TEST_CASE("perfect play wins an open board from wherever the knight has wandered", "[knight]") {
    const Size size = GENERATE(Size{8, 8}, Size{4, 12}, Size{3, 20});
    const TourPuzzle puzzle(TourBoard(size), {});
    for (const int hops : {3, 20, 45}) {
        TourState state(puzzle);
        while (state.walk().step() < hops && state.walk().has_move()) {
            REQUIRE(state.apply(tour_hop_move(state.walk().legal_moves().back()), {}));
        }
        for (int moves = 0; moves <= size.area() && state.status() == Status::playing; ++moves) {
            REQUIRE(state.apply(state.best_move().value().move, {}));
        }
        CHECK(state.status() == Status::cleared);
    }
}

TEST_CASE("a generated board has one tour, and needs no deeper reasons than asked", "[knight]") {
    holds_always([] {
        const Difficulty depth = any_difficulty();
        const Size size = any_of<Size>({{3, 4}, {4, 5}, {7, 3}, {5, 5}});
        const auto puzzle = puzzle_of<TourPuzzle>(order(size, name_of(depth), any_int(0, 999)));
        RC_ASSERT(puzzle.survey().unsettled_steps == 0);
        RC_ASSERT(puzzle.survey().depth <= depth);
        TourPath path;
        RC_ASSERT(count_tours(puzzle.board(), path, 2) == 1);
    });
}

TEST_CASE("each difficulty has fewer waypoints and deeper reasons than the last", "[knight]") {
    const int seed = GENERATE(1, 2, 3);
    int waypoints = 64;
    for (const std::string_view name : difficulty_names) {
        const auto puzzle = puzzle_of<TourPuzzle>(order({8, 8}, name, seed));
        CHECK(name_of(puzzle.rating().difficulty) == name);
        CHECK(puzzle.board().waypoint_count() < waypoints);
        waypoints = puzzle.board().waypoint_count();
    }
}

TEST_CASE("large and narrow boards are generated, and read back the same", "[knight]") {
    const Size size = GENERATE(Size{3, 30}, Size{30, 4}, Size{29, 29}, Size{30, 30});
    const std::string extra = GENERATE("", "targets: 1\n");
    const Level level = level_of(order(size, "wacky", 1) + extra);
    const std::string text = write_level(level);
    CHECK(problems_of(text).empty());
    CHECK(content_id(level_of(text)) == content_id(level));
    CHECK(prove_winnable(level, ""));
}

TEST_CASE("an order that no tour can fill is refused", "[knight]") {
    CHECK_THAT(problems_of(order({4, 4}, "easy", 1)), mentions("2:1: error: a 4x4 board has no"));
    CHECK_THAT(problems_of(order({31, 8}, "easy", 1)), mentions("from 3x4 to 30x30"));
    CHECK_THAT(problems_of(order({3, 4}, "easy", 1) + "targets: 13"), mentions("don't fit"));
    CHECK_THAT(problems_of(order({8, 8}, "easy", 1) + "targets: 5"), mentions("warning"));
}

TEST_CASE("a seed always gives the same tour's board", "[knight]") {
    CHECK_THAT(write_level(level_of("game: knights-tour\nseed: pinned\n")),
               mentions(" 1  .  .  8  . 30\n"
                        "14  7  .  .  .  .\n"
                        " .  .  .  .  . 22\n"
                        " .  .  .  . 10  .\n"
                        " 3 26  . 18  .  .\n"));
}

TEST_CASE("a reseeded tour is another board of the same kind", "[knight]") {
    const std::string extra = GENERATE("", "targets: 20\n", "targets: 2\n");
    const auto puzzle = puzzle_of<TourPuzzle>(order({6, 6}, "hard", 1) + extra);
    const auto fresh = puzzle.reseeded("twin");
    const auto& twin = dynamic_cast<const TourPuzzle&>(*fresh);
    CHECK(twin.board().numbers() != puzzle.board().numbers());
    CHECK(twin.solution().is_solved());
    CHECK(twin.is_open() == puzzle.is_open());
    CHECK(twin.rating().difficulty == puzzle.rating().difficulty);
    CHECK(std::abs(twin.board().waypoint_count() - puzzle.board().waypoint_count()) <= 1);
}

} // namespace wonderland::test
