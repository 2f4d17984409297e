#include "engine/games/four_colors/waves.hpp"
#include "engine/games/registry.hpp"
#include "engine/run/proof.hpp"
#include "support/fill_levels.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"
#include "support/property.hpp"
#include "support/solution_json.hpp"
#include "support/temp_folder.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <set>

namespace wonderland::test {
namespace {

using Answers = FillPuzzle::Answers;

const std::string latin = "game: latin-square\n";
const std::string colors = "game: four-colors\n";

Level generated(const std::string& game, std::string_view settings, int seed) {
    return level_of(fmt::format("{}{}\nseed: {}\n", game, settings, seed));
}

/// Tries every value in every blank, in reading order, and stops at two answers.
int count_slowly(const FillRivals& rivals, FillBoard& board) {
    const auto blanks = fill_blanks(board);
    if (blanks.empty()) {
        return 1;
    }
    int count = 0;
    for (int value = 1; value <= rivals.value_count() && count < 2; ++value) {
        board[blanks.front()] = value;
        count += rivals.clashes(board, blanks.front()).empty() ? count_slowly(rivals, board) : 0;
    }
    board[blanks.front()] = 0;
    return std::min(count, 2);
}

/// Follows the lessons to the end, checking each against the answer, and names their techniques.
std::set<std::string_view> follow_lessons(const FillPuzzle& puzzle) {
    std::set<std::string_view> techniques;
    const FillBoard& answer = *puzzle.answer();
    for (FillBoard board = puzzle.givens(); board != answer;) {
        const FillLesson lesson = puzzle.lesson(board, {});
        REQUIRE_FALSE(lesson.empty());
        for (const FillStep& step : lesson) {
            techniques.insert(step.technique);
            CHECK(step.reason.size() <= 130);
            CHECK(step.advice.technique.size() + step.advice.how.size() <= 138);
            CHECK(step.evidence.size() + step.kept.size() > 0);
            CHECK(std::ranges::none_of(
                step.struck, [&](FillNote note) { return answer[note.cell] == note.value; }));
        }
        const FillNote entry = lesson.back().entry.value();
        REQUIRE(board[entry.cell] == 0);
        REQUIRE(answer[entry.cell] == entry.value);
        board[entry.cell] = entry.value;
    }
    return techniques;
}

TEST_CASE("a filling grid may be spelled in several ways", "[fill]") {
    CHECK(content_id(level_of(latin + "grid:\n3,2,0,0\n2 4 1 _\n? * - 4\n4|.|.|2\n")) ==
          content_id(level_of(small_square)));
    CHECK(content_id(level_of(colors + "grid:\nYellow . green RED\n.b..\nr.rg\nbg.y\n")) ==
          content_id(level_of(small_painting)));
}

TEST_CASE("every bad cell and every bad size of a filling level is reported", "[fill]") {
    const std::string cells = problems_of(latin + "grid:\n5...\n....\n..x.\n....\n");
    CHECK_THAT(cells,
               mentions("3:1: error: '5' is not a number of this board: write 1, 2, 3 or 4"));
    CHECK_THAT(cells, mentions("5:3: error: 'x'"));
    CHECK_THAT(problems_of(latin + "size: 4x5\n"), mentions("a square from 4x4 to 9x9"));
    CHECK_THAT(problems_of(latin + "size: 10\n"), mentions("no 10x10 board"));
    CHECK_THAT(problems_of(colors + "size: 1000\n"), mentions("from 3x3 to 16x16"));
    CHECK_THAT(problems_of(colors + "grid:\nR.\nGB\n"),
               mentions("2:1: error: this game has no 2x2"));
    CHECK_THAT(problems_of(colors + "grid:\n"), mentions("has no cells"));
    CHECK_THAT(problems_of("size: 5\n" + std::string(small_square)), mentions("the grid is 4x4"));
    CHECK_THAT(problems_of("seed: 5\n" + std::string(small_square)), mentions("does nothing"));
}

TEST_CASE("givens that don't force one answer are an error at a cell", "[fill]") {
    CHECK_THAT(problems_of(colors + "grid:\nRGB\nG.B\nRYR\n"),
               mentions("4:3: error: the blue in row 2, column 3 clashes with the blue in row 1"));
    CHECK_THAT(problems_of(colors + "grid:\nBRG\nG.B\nRYR\n"),
               mentions("4:2: error: there is no answer, since every color in row 2, column 2"));
    CHECK_THAT(problems_of(latin + "grid:\n1234\n2143\n34..\n43..\n"),
               mentions("5:3: error: there is more than one answer, since row 3, column 3 can be "
                        "1 or 2"));
    CHECK_THAT(problems_of(colors + "grid:\nRGR\nGRG\nRGR\n"), mentions("nothing to fill"));
}

TEST_CASE("a square that needs a guess gets a warning, and hints all the same", "[fill]") {
    const std::string text =
        latin + "grid:\n..6....\n4.72...\n.4.35..\n2.....7\n..5.1..\n75...3.\n3...71.\n";
    CHECK_THAT(problems_of(text),
               mentions("warning: there is one answer, but a player must guess"));
    const Level level = level_of(text);
    CHECK(level.puzzle->rating().difficulty == Difficulty::wacky);
    CHECK_THAT(level.puzzle->solution_text(Colors::off), mentions("By trial and error"));
    CHECK(prove_winnable(level, ""));
}

TEST_CASE("the solver says when it reaches its bound", "[fill]") {
    // The last row has no place for a 1, which trials find out late.
    const std::string text = latin + "grid:\n1.4..27..\n.1.849...\n..1......\n...1.....\n....1...."
                                     "\n.....1...\n......1..\n.......1.\n........2\n";
    CHECK_THAT(problems_of(text), mentions("the solver reached its bound"));
    const Level level = level_of(text);
    CHECK(solution_json(*level.puzzle)["answers"] == "unknown");
    CHECK_THAT(level.puzzle->solution_text(Colors::off), mentions("reached its bound"));
    CHECK_FALSE(level.puzzle->start("")->offers_hints());
}

TEST_CASE("answers are counted as trying everything counts them", "[fill]") {
    const std::array bases{generated(latin, "size: 5", 1), generated(colors, "size: 5", 1),
                           generated(colors, "size: 4x6", 2)};
    holds_always([&] {
        const FillPuzzle& base = fill_puzzle_of(bases.at(any_int(0, 2)));
        FillBoard board = base.givens();
        for (int left = any_int(0, 3); left > 0; --left) {
            const Cell cell = board.size().cell_at(any_int(0, board.size().area() - 1));
            const int value = any_int(0, 4);
            board[cell] = base.rivals().options(board, cell).has(value) ? value : 0;
        }
        const Answers answers = FillPuzzle(base.rules(), {board}).answers();
        const std::array by_count{Answers::none, Answers::one, Answers::several};
        RC_ASSERT(answers == by_count.at(count_slowly(base.rivals(), board)));
    });
}

TEST_CASE("a painting with one answer needs no step but the fourth color", "[fill]") {
    for (int seed = 0; seed < 6; ++seed) {
        const Level level = generated(colors, "size: 6", seed);
        const FillPuzzle& base = fill_puzzle_of(level);
        Random random(std::to_string(seed));
        FillBoard board = *base.answer();
        for (int tried = 0; tried < 100; ++tried) {
            FillBoard sparser = board;
            sparser[board.size().cell_at(random.below(board.size().area()))] = 0;
            Budget budget(FillPuzzle::trial_budget);
            if (fill_by_trial(base.rivals(), sparser, 2, budget).size() == 1) {
                board = sparser;
            }
        }
        CHECK(four_colors_survey(base.rivals(), board).reached == *base.answer());
    }
}

TEST_CASE("generated boards have one answer, and the difficulty that was asked", "[fill]") {
    for (const std::string& game : {latin, colors}) {
        for (const std::string_view difficulty : difficulty_names) {
            for (int seed = 0; seed < 3; ++seed) {
                CAPTURE(game, difficulty, seed);
                const Level level =
                    generated(game, fmt::format("difficulty: {}", difficulty), seed);
                const FillPuzzle& puzzle = fill_puzzle_of(level);
                Budget budget(FillPuzzle::trial_budget);
                CHECK(fill_by_trial(puzzle.rivals(), puzzle.givens(), 2, budget).size() == 1);
                CHECK_FALSE(budget.is_spent());
                CHECK(name_of(puzzle.rating().difficulty) == difficulty);
                CHECK_FALSE(follow_lessons(puzzle).contains("trial"));
                CHECK(content_id(level_of(write_level(level))) == content_id(level));
            }
        }
    }
}

TEST_CASE("a board too small for its difficulty is made all the same, with a warning", "[fill]") {
    for (const std::string& order : {latin + "size: 4\n", colors + "size: 3\n"}) {
        CHECK_THAT(problems_of(order + "difficulty: wacky\n"),
                   mentions("3:1: warning: no wacky board"));
        CHECK(prove_winnable(level_of(order + "difficulty: wacky\n"), ""));
        CHECK(problems_of(order).empty());
    }
}

TEST_CASE("the shipped filling levels have sound lessons, which span the techniques", "[fill]") {
    std::set<std::string_view> taught;
    for (const char* folder : {"levels/latin-square", "levels/four-colors"}) {
        for (const auto& file :
             std::filesystem::recursive_directory_iterator(source_path(folder))) {
            if (file.is_regular_file() && file.path().filename() != "pack.txt") {
                CAPTURE(file.path());
                taught.merge(follow_lessons(fill_puzzle_of(level_of(read_bytes(file.path())))));
            }
        }
    }
    for (const Game* game : {&latin_square, &four_colors}) {
        for (const std::string_view technique : game->techniques) {
            CAPTURE(technique);
            CHECK((taught.contains(technique) || technique == "hidden triple"));
        }
    }
}

TEST_CASE("a twin is another board of the same size and difficulty", "[fill]") {
    for (const std::string& game : {latin, colors}) {
        for (const std::string_view difficulty : difficulty_names) {
            const Level level = generated(game, fmt::format("difficulty: {}", difficulty), 7);
            const Level twin{level.game, level.puzzle->reseeded("twin")};
            CHECK(content_id(twin) != content_id(level));
            CHECK(fill_puzzle_of(twin).givens().size() == fill_puzzle_of(level).givens().size());
            CHECK(twin.puzzle->rating().difficulty == level.puzzle->rating().difficulty);
            CHECK(problems_of(write_level(twin)).empty());
        }
    }
}

TEST_CASE("a seed gives the same filling board and the same twin for good", "[fill]") {
    const auto pinned = [](const std::string& game, std::string_view settings) {
        const Level level = generated(game, settings, 1);
        std::string cells;
        for (const Level& each : {level, Level{level.game, level.puzzle->reseeded("1")}}) {
            for (const int value : fill_puzzle_of(each).givens()) {
                cells += fill_puzzle_of(each).rules().spell(value);
            }
            cells += ' ';
        }
        return cells;
    };
    CHECK(pinned(latin, "difficulty: hard") ==
          "4.157...2.4....3...1....7....4..3.16.53.....6.47. "
          ".431.....6...3......753..7....4.1..17...322....54 ");
    CHECK(pinned(colors, "size: 5\ndifficulty: hard") ==
          "RBGRY..Y.GBR..R...YBRBRBG RBGYBY...GB.YRY..B..RGRYR ");
}

TEST_CASE("a filling solution is given as JSON, as text and on paper", "[fill]") {
    const Level level = level_of(small_painting);
    const auto json = solution_json(*level.puzzle);
    CHECK(json["answers"] == "one");
    CHECK(json["givens"][0].dump() == R"(["Y",null,"G","R"])");
    CHECK(json["solution"][0].dump() == R"(["Y","R","G","R"])");
    CHECK(json["steps"][0]["col"] == 1);
    CHECK(solution_json(*level_of(small_square).puzzle)["solution"][3].dump() == "[4,1,3,2]");
    CHECK(level.puzzle->solution_text(Colors::off).starts_with("Y R G R\nG B Y B\n"));

    const Paper paper = level.puzzle->paper().value();
    CHECK(paper.puzzle.cells[{0, 1}]->text.empty());
    CHECK(paper.answer.cells[{0, 1}]->text == "R");
    CHECK(paper.answer.cells[{0, 0}]->faint);
}

} // namespace
} // namespace wonderland::test
