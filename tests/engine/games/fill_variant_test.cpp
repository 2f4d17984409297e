#include "engine/games/four_colors/solver.hpp"
#include "engine/games/latin_square/solver.hpp"
#include "engine/games/registry.hpp"
#include "engine/run/proof.hpp"
#include "support/fill_levels.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"
#include "support/property.hpp"
#include "support/solution_json.hpp"

#include <algorithm>
#include <array>

namespace wonderland::test {
namespace {

constexpr std::string_view map_kind = "game: four-colors\nvariant: map\n";
constexpr std::string_view signs_kind = "game: latin-square\nvariant: unequal\n";
constexpr std::string_view cages_kind = "game: latin-square\nvariant: cages\n";
constexpr std::array clued_kinds{map_kind, signs_kind, cages_kind};

std::string order_of(std::string_view kind, std::string_view difficulty, int seed) {
    return fmt::format("{}generator: 2\ndifficulty: {}\nseed: {}\n", kind, difficulty, seed);
}

std::string replaced_in(std::string_view text, std::string_view from, std::string_view to) {
    return std::string(text).replace(text.find(from), from.size(), to);
}

bool is_solved_up_to(const FillPuzzle& puzzle, int highest) {
    const FillSurvey survey = puzzle.rules().noun == "color"
                                  ? MapSolver(puzzle.rivals(), puzzle.givens()).survey(highest)
                                  : LatinSolver(puzzle.givens(), puzzle.clues()).survey(highest);
    return survey.reached == *puzzle.answer();
}

/// The rules as they are told to a player, over a board that may have blanks.
bool keeps_the_rules(const FillClues& clues, const FillBoard& seated) {
    const FillBoard board = clues.spread(seated);
    for (const Cell a : board.cells()) {
        for (const Cell b : board.cells()) {
            const bool must_differ = clues.is_map()
                                         ? std::abs(a.row - b.row) + std::abs(a.col - b.col) == 1
                                         : a.row == b.row || a.col == b.col;
            if (must_differ && clues.seat_of(a) != clues.seat_of(b) && board[a] != 0 &&
                board[a] == board[b]) {
                return false;
            }
        }
    }
    const auto is_kept = [&](const FillCage& cage) {
        int sum = 0;
        int product = 1;
        for (const Cell cell : cage.cells) {
            sum += board[cell];
            product *= board[cell];
        }
        return product == 0 || cage.total == (cage.kind == FillCage::Kind::sum ? sum : product);
    };
    return std::ranges::all_of(clues.cages, is_kept) &&
           std::ranges::all_of(clues.signs, [&](FillSign sign) {
               return board[sign.greater] == 0 || board[sign.lesser] < board[sign.greater];
           });
}

/// Tries 1 to 4 in every blank, and stops at two answers.
int count_by_the_rules(const FillClues& clues, FillBoard board) {
    const auto blanks = fill_blanks(board);
    if (!keeps_the_rules(clues, board)) {
        return 0;
    }
    int count = blanks.empty() ? 1 : 0;
    for (int value = 1; value <= 4 && count < 2 && !blanks.empty(); ++value) {
        board[blanks.front()] = value;
        count += count_by_the_rules(clues, board);
    }
    return std::min(count, 2);
}

TEST_CASE("with any clues, answers are counted as trying everything counts them", "[fill]") {
    using Answers = FillPuzzle::Answers;
    holds_always([] {
        const Level level = level_of(
            order_of(clued_kinds.at(any_int(0, 2)), "medium", any_int(0, 99)) + "size: 4\n");
        const FillPuzzle& base = fill_puzzle_of(level);
        FillProblem problem{base.givens(), base.clues()};
        const Cell cell = base.clues().seat_of({any_int(0, 3), any_int(0, 3)});
        problem.givens[cell] = any_int(0, 1) * any_int(1, 4);
        if (auto& signs = problem.clues.signs; !signs.empty() && any_int(0, 1) == 0) {
            signs.pop_back();
        }
        if (auto& cages = problem.clues.cages; !cages.empty()) {
            cages.back().total += any_int(0, 1);
        }
        const std::array by_count{Answers::none, Answers::one, Answers::several};
        RC_ASSERT(FillPuzzle(base.rules(), problem).answers() ==
                  by_count.at(count_by_the_rules(problem.clues, problem.givens)));
    });
}

TEST_CASE("generator 2 deals the difficulty that is asked, which the tier below can't solve",
          "[fill]") {
    const std::string_view kind =
        GENERATE(as<std::string_view>{}, map_kind, signs_kind, cages_kind, "game: latin-square\n",
                 "game: four-colors\n", "game: four-colors\nvariant: grid\n");
    for (const std::string_view difficulty : difficulty_names) {
        for (int seed = 0; seed < 12; ++seed) {
            const std::string order = order_of(kind, difficulty, seed);
            CAPTURE(order);
            const Level level = level_of(order);
            const FillPuzzle& puzzle = fill_puzzle_of(level);
            const Difficulty rated = puzzle.rating().difficulty;
            REQUIRE(name_of(rated) == difficulty);
            CHECK(problems_of(write_level(level)).empty());
            CHECK(content_id(level_of(write_level(level))) == content_id(level));
            if (puzzle.rules().variant != "grid") { // It has one technique, and is graded by waves.
                CHECK(keeps_the_rules(puzzle.clues(), *puzzle.answer()));
                const FillAim aim = puzzle.rules().aim_at(rated);
                CHECK(is_solved_up_to(puzzle, aim.highest));
                CHECK((rated == Difficulty::easy || !is_solved_up_to(puzzle, aim.lowest - 1)));
            }
        }
    }
}

TEST_CASE("a dealt board has just one answer by trial and error too", "[fill]") {
    for (const std::string_view kind : clued_kinds) {
        for (int seed = 0; seed < 8; ++seed) {
            const Level level =
                level_of(order_of(kind, "wacky", seed) + (kind == map_kind ? "" : "size: 5\n"));
            const FillPuzzle& puzzle = fill_puzzle_of(level);
            Budget budget(10 * FillPuzzle::trial_budget);
            CHECK(fill_by_trial(puzzle.rivals(), puzzle.givens(), 2, budget) ==
                  std::vector{*puzzle.answer()});
            CHECK_FALSE(budget.is_spent());
        }
    }
}

TEST_CASE("a size that can't give a difficulty or a technique says so", "[fill]") {
    CHECK_THAT(problems_of(order_of("game: latin-square\nsize: 4\n", "wacky", 1)),
               mentions("warning: no wacky board was found"));
    CHECK_THAT(problems_of(std::string(map_kind) + "size: 3\ndifficulty: wacky\n"),
               mentions("warning: no wacky board of 3x3"));
    CHECK_THAT(problems_of("game: latin-square\nsize: 4\ntechnique: swordfish\n"),
               mentions("3:1: warning: no board of 4x4 that needs it"));
    CHECK_THAT(problems_of("game: latin-square\ntechnique: cage-claim\n"),
               mentions("'technique' can't be"));
}

TEST_CASE("every filling drill needs its technique", "[fill]") {
    for (const Game* game : {&latin_square, &four_colors}) {
        for (const std::string_view technique : game->techniques) {
            for (const char* seed : {"a", "b", "c"}) {
                CAPTURE(technique, seed);
                CHECK(fill_puzzle_of(level_of(game->drill(technique, seed))).hardest_technique() ==
                      technique);
            }
        }
    }
}

TEST_CASE("every choice of free play deals a filling board that can be won", "[fill]") {
    for (const Game* game : {&latin_square, &four_colors}) {
        REQUIRE(game->deal_options.size() == 2);
        for (const DealChoice kind : game->deal_options[0].choices) {
            for (const DealChoice size : game->deal_options[1].choices) {
                for (const std::string_view difficulty : difficulty_names) {
                    const std::string order = order_of(
                        fmt::format("game: {}\n{}\n{}\n", game->id, kind.settings, size.settings),
                        difficulty, 1);
                    CAPTURE(order);
                    CHECK(prove_winnable(level_of(order)));
                }
            }
        }
    }
}

TEST_CASE("the twin of a board with clues needs the same technique", "[fill]") {
    for (const std::string_view kind : clued_kinds) {
        for (const std::string_view difficulty : difficulty_names) {
            const Level level = level_of(order_of(kind, difficulty, 3));
            const Level twin = level.twin("twin");
            CAPTURE(kind, difficulty);
            CHECK(content_id(twin) != content_id(level));
            CHECK(fill_puzzle_of(twin).hardest_technique() ==
                  fill_puzzle_of(level).hardest_technique());
            CHECK(problems_of(write_level(twin)).empty());
        }
    }
    const Level sums = level_of(std::string(cages_kind) + "arithmetic: sums\n").twin("twin");
    CHECK(std::ranges::count(fill_puzzle_of(sums).clues().cages, FillCage::Kind::product,
                             &FillCage::kind) == 0);
}

TEST_CASE("a mirror image is as hard, and reads back the same", "[fill]") {
    for (const std::string_view kind : clued_kinds) {
        const Level level = level_of(order_of(kind, "hard", 1));
        const FillPuzzle& puzzle = fill_puzzle_of(level);
        const Level image{level.game,
                          std::make_shared<FillPuzzle>(
                              puzzle.rules(),
                              FillProblem{puzzle.givens(), puzzle.clues()}.mirrored(true, false))};
        CHECK(content_id(image) != content_id(level));
        CHECK(content_id(level_of(write_level(image))) == content_id(image));
        CHECK(image.puzzle->rating().difficulty == Difficulty::hard);
    }
}

TEST_CASE("a seed gives the same map, signs and cages, and the same twins, for good", "[fill]") {
    std::string ids;
    for (const std::string_view kind : clued_kinds) {
        for (const char* difficulty : {"easy", "wacky"}) {
            const Level level = level_of(order_of(kind, difficulty, 1));
            ids += content_id(level).substr(0, 6) + content_id(level.twin("1")).substr(0, 6) + ' ';
        }
    }
    CHECK(ids == "956912d549f8 569e567b8924 7100f8a69c2e df90973aa4d5 74bad6d23911 8926ee6a9ffc ");
}

TEST_CASE("clues may be spelled in several ways", "[fill]") {
    const auto is_same = [](std::string_view text, std::string_view from, std::string_view to) {
        return content_id(level_of(replaced_in(text, from, to))) == content_id(level_of(text));
    };
    CHECK(is_same(small_unequal, "r1c1 < r1c2", "R1C2>R1C1,"));
    CHECK(is_same(small_cages, "a = 6x", "a 6 ×"));
    CHECK(is_same(small_map, ".R.G\n....", "RR..\n...G"));
    CHECK(is_same(small_map, "aabb", "sea sea b b"));
}

TEST_CASE("a bad clue is an error with its place and its cause", "[fill]") {
    struct Slip {
        std::string_view text, from, to, error;
    };
    for (const Slip slip : std::initializer_list<Slip>{
             {small_unequal, "r1c2", "r1c5", "9:1: error: 'r1c5' is not a cell"},
             {small_unequal, "r1c2", "r2c2", "share no side"},
             {small_unequal, "<", "=", "is not a sign"},
             {small_unequal, "r1c2", "r1c2, r1c2 < r1c1", "9:14: error: the cells of"},
             {small_unequal, "r1c1 < r1c2", "r3c1 > r3c2",
              "6:1: error: the 3 in row 3, column 1 breaks a sign"},
             {small_unequal, "signs:\nr1c1 < r1c2", "variant: unequal", "needs 'signs:'"},
             {small_cages, "6x", "6", "'6' is not a total"},
             {small_cages, "6x", "7x", "keeps its cage from making 7×"},
             {small_cages, "6x", "9x", "there is no answer"},
             {small_cages, "a = 6x", "b = 6x", "9:2: error: cage 'a' has no total"},
             {small_cages, ".aa.\n....", ".aa.\na...", "10:1: error: this 'a' is not joined"},
             {small_cages, ".aa.\n....", "aaaa\naaaa", "has 8 cells"},
             {small_cages, ".aa.\n....", ".aa.", "'cages' is 3x4"},
             {small_map, "aabb", "a.bb", "9:2: error: a map has no holes"},
             {small_map, ".R.G", "BR.G", "4:2: error: this cell's region is already blue"},
             {small_map, "B...", "....", "more than one answer, since the region at"}}) {
        CHECK_THAT(problems_of(replaced_in(slip.text, slip.from, slip.to)),
                   mentions(std::string(slip.error)));
    }
}

TEST_CASE("clues are in the solution's JSON, and on paper", "[fill]") {
    const Level map = level_of(small_map);
    CHECK(solution_json(*map.puzzle)["regions"][1].dump() == "[3,4,4,2]");
    CHECK(solution_json(*map.puzzle)["solution"][1].dump() == R"(["B","Y","Y","G"])");
    CHECK(map.puzzle->solution_text(Colors::off).starts_with("R R G G\nB Y Y G\n"));
    CHECK(map.puzzle->paper()->puzzle.parts[{3, 1}] == 5);

    const Level signs = level_of(small_unequal);
    CHECK(solution_json(*signs.puzzle)["signs"][0]["greater"].dump() == "[0,1]");
    CHECK(solution_json(*signs.puzzle)["steps"][0]["technique"] == "sign-limit");
    CHECK(signs.puzzle->paper()->puzzle.signs.at(0).greater == Cell{0, 1});

    const Level cages = level_of(small_cages);
    CHECK(solution_json(*cages.puzzle)["cages"][0]["product"] == 6);
    CHECK(cages.puzzle->paper()->answer.cells[{0, 1}]->corner == "6×");
}

} // namespace
} // namespace wonderland::test
