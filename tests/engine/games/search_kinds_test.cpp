#include "engine/base/text.hpp"
#include "engine/games/registry.hpp"
#include "engine/games/search/editing.hpp"
#include "engine/games/search/riddles/riddle_text.hpp"
#include "engine/games/search/state.hpp"
#include "engine/games/search/winding/state.hpp"
#include "engine/run/proof.hpp"
#include "engine/sums/choices.hpp"
#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"

#include <algorithm>

namespace wonderland::test {
namespace {

const std::string small_grid = "grid:\n9 7 4 0\n1 0 2 4\n0 0 0 0\nfind:\n";
const std::string tiled_grid = "winding: yes\ntiled: yes\ngrid:\n1 2 5\n4 3 6\nfind: 1234, 56\n";
constexpr std::array kinds_of_search{"numbers-search", "word-search",
                                     "numbers-search\nriddles: yes", "numbers-search\nwinding: yes",
                                     "word-search\nwinding: yes"};

TEST_CASE("a riddle is read from plain words, and written one way") {
    for (const char* text :
         {"three that sum to 20", "a four-digit square", "five that rise", "two that sum to -7",
          "a multiple of 7 that reads the same both ways", "four that count up by 2",
          "an eight-digit prime that falls and is all odd", "a square that is a cube",
          "a power of 2", "three that are all the same", "a number that multiplies to 24"}) {
        CHECK(write_riddle(parse_riddle(text).value()) == text);
    }
    CHECK(parse_riddle("3 Digits that add up to 20.") == parse_riddle("three that sum to 20"));
    CHECK(parse_riddle("four consecutive numbers") == parse_riddle("four that count up by 1"));
    CHECK(parse_riddle("a 5-digit palindrome") ==
          parse_riddle("five that read the same both ways"));
}

TEST_CASE("a riddle plays as the one line that answers it, among plain targets") {
    const auto puzzle =
        puzzle_of<SearchPuzzle>(small_grid + "three that sum to 20\n910, a four-digit square");
    CHECK(map_to_vector(puzzle.targets, &Target::text) ==
          std::vector<std::string>{"974", "910", "1024"});
    SearchState state(puzzle);
    CHECK(state.apply("drag 0 2 0 0", {}).value().events.at(0).kind == Event::Kind::found);
    CHECK(state.apply("drag 1 0 1 2", {}).value().events.at(0).kind == Event::Kind::missed);
    CHECK(puzzle.paper()->puzzle.items.at(0).text == "three that sum to 20");
    CHECK(puzzle.paper()->answer.items.at(0).text == "three that sum to 20 → 974");
}

TEST_CASE("a riddle that is wrong is reported with its place and cause") {
    for (const auto& [riddle, cause] :
         {std::pair{"three that sum to 99", "6:1: error: nothing in the grid"},
          {"two that sum to 0", "a riddle must have one"},
          {"three that dance", "6:1: error: 'dance' is not a rule"},
          {"12 that rise", "1 to 9 cells"},
          {"a multiple of 0", "from 2 to"},
          {"974, three that sum to 20", "which the list has already"},
          {"three that sum to 20\nwinding: yes", "a riddle is a straight line"}}) {
        CHECK_THAT(problems_of(small_grid + riddle), mentions(cause));
    }
    CHECK_THAT(problems_of("game: numbers-search\nfind: three that sum to 28"),
               mentions("no answer"));
    CHECK_THAT(problems_of("game: numbers-search\nfind: a two-digit multiple of 2"),
               mentions("only one answer"));
}

TEST_CASE("words and clues that read as riddles keep their meaning") {
    CHECK(puzzle_of<SearchPuzzle>("find: five that rise").targets.at(0).text == "FIVE THAT RISE");
    CHECK_THAT(problems_of("find: five that rise"), mentions("add 'game: numbers-search'"));
    CHECK_FALSE(puzzle_of<SearchPuzzle>(small_grid + "910 = three that sum to 20").has_riddles());
}

TEST_CASE("every kind of search is as hard as asked, can be won, and reads back") {
    for (const std::string_view kind : kinds_of_search) {
        for (const std::string_view difficulty : difficulty_names) {
            for (int seed = 0; seed < 12; ++seed) {
                const std::string text = fmt::format(
                    "game: {}\ngenerator: 2\ndifficulty: {}\nseed: {}\n", kind, difficulty, seed);
                INFO(text);
                const Level level = level_of(text);
                CHECK(name_of(level.puzzle->rating().difficulty) == difficulty);
                CHECK(prove_winnable(level).has_value());
                CHECK(problems_of(write_level(level)).empty());
                CHECK(content_id(level_of(write_level(level))) == content_id(level));
            }
        }
    }
    CHECK_THAT(problems_of("generator: 2\ndifficulty: wacky\nsize: 8"), mentions("no wacky board"));
    CHECK_THAT(problems_of("winding: yes\ndifficulty: easy\nsize: 20"), mentions("no easy board"));
}

TEST_CASE("twins of riddles and winding targets are fresh, sound and as hard") {
    for (const std::string_view kind : std::span(kinds_of_search).subspan(2)) {
        for (const std::string_view difficulty : difficulty_names) {
            CAPTURE(kind, difficulty);
            const Level level = level_of(fmt::format("game: {}\ndifficulty: {}", kind, difficulty));
            const Level twin = level.twin("twin");
            CHECK(content_id(twin) != content_id(level));
            CHECK(problems_of(write_level(twin)).empty());
            CHECK(twin.puzzle->summary() == level.puzzle->summary());
            CHECK(std::chrono::abs(twin.puzzle->rating().par - level.puzzle->rating().par) <
                  level.puzzle->rating().par / 4);
        }
    }
}

TEST_CASE("what a seed gives the newer search generators never changes") {
    std::string ids;
    for (const std::string_view kind : kinds_of_search) {
        const Level level =
            level_of(fmt::format("game: {}\ngenerator: 2\ndifficulty: hard\nseed: pin", kind));
        ids += content_id(level).substr(0, 6) + content_id(level.twin("pin")).substr(0, 6) + " ";
    }
    ids += content_id(level_of("generator: 2\nfind: cat, dog\nsecret: well done")).substr(0, 6);
    CHECK(ids == "c82d880ebc83 657ccd3884d2 3cdd0b135d11 30a08d0680aa f7fc3b630705 70364f");
}

TEST_CASE("every choice of free play in the searches and Rush gives a level") {
    for (const Game* game : {&numbers_search, &word_search_game, &rush}) {
        std::vector<std::string> texts{fmt::format("game: {}\ngenerator: 2\n", game->id)};
        for (const DealOption& option : game->deal_options) {
            // A topic of sums goes with no other choice.
            const bool is_sums = option.choices.data() == sum_choices.data();
            for (const std::string& text : is_sums ? std::vector{texts.front()} : texts) {
                for (const DealChoice& choice : option.choices) {
                    texts.push_back(fmt::format("{}{}\n", text, choice.settings));
                }
            }
        }
        for (int index = 0; index < count_of(texts); ++index) {
            const std::string text = fmt::format("{}seed: {}\ndifficulty: {}", texts[index], index,
                                                 difficulty_names[(index + index / 4) % 4]);
            INFO(text);
            CHECK_THAT(problems_of(text), !mentions("error"));
        }
    }
}

TEST_CASE("each drill of the searches needs its technique") {
    for (const Game* game : {&numbers_search, &word_search_game}) {
        for (const std::string_view technique : game->techniques) {
            for (const char* seed : {"one", "two", "three"}) {
                const std::string text = game->drill(technique, seed);
                INFO(text);
                CHECK(problems_of(text).empty());
                const Level level = level_of(text);
                const Advice advice = level.puzzle->start("")->advice().value();
                CHECK(advice.technique == technique);
                CHECK(advice.how.size() + technique.size() < 140);
                CHECK_FALSE(advice.cells.empty());
            }
        }
    }
}

TEST_CASE("advice outlasts a miss, and helps with a sum without giving its answer") {
    for (const auto& [line, help] : {std::pair{"974 = 947 + 27", "add 20 first, and then add 7"},
                                     {"974 = 999 - 25", "take away 20 first"},
                                     {"1024 = 32 × 32", "add 32 × 30 to 32 × 2"},
                                     {"974 = 1948 ÷ 2", "what times 2 makes 1948"},
                                     {"three that sum to 20", "average about 7"}}) {
        const auto puzzle = puzzle_of<SearchPuzzle>(small_grid + line);
        SearchState state(puzzle);
        const Advice advice = state.advice().value();
        CHECK_THAT(advice.how, mentions(help));
        CHECK_THAT(advice.where + advice.how, !mentions(puzzle.targets.at(0).text));
        REQUIRE(state.apply("drag 2 0 2 1", {}).has_value());
        CHECK(state.advice() == advice);
    }
}

TEST_CASE("a target could start only where it has its first symbol and room") {
    const auto puzzle = puzzle_of<SearchPuzzle>("directions: right\n" + small_grid +
                                                "024\nthree that sum to 20\n1024 = 32 × 32");
    const SearchState state(puzzle);
    CHECK(state.possible_starts(0) == std::vector<Cell>{{1, 1}, {2, 0}, {2, 1}});
    CHECK(state.possible_starts(1) == std::vector<Cell>{{0, 0}, {0, 1}});
    CHECK(state.possible_starts(2).empty());
}

TEST_CASE("generator 2 spreads a secret, so that no three of it read as a line") {
    for (int seed = 0; seed < 20; ++seed) {
        const Level level = level_of(
            fmt::format("generator: 2\nseed: {}\nsecret: WELLDONE\n{}find: tiger, zebra, lion",
                        seed, seed % 2 == 0 ? "" : "size: 5\n"));
        const auto puzzle = puzzle_of<SearchPuzzle>(write_level(level));
        const auto cells = puzzle.secret_cells();
        REQUIRE(cells.size() == 8);
        CHECK(problems_of(write_level(level)).empty());
        CHECK(cells.back().row >= puzzle.board.rows() / 2);
        for (std::size_t index = 2; index < cells.size(); ++index) {
            const auto line = line_between(cells[index - 2], cells[index]);
            CHECK_FALSE((line && line->length == 3 && line->covers(cells[index - 1])));
        }
    }
}

TEST_CASE("a winding target is found from either end, and on a tiled board uses up its cells") {
    const auto puzzle = puzzle_of<WindingPuzzle>(tiled_grid);
    WindingState state(puzzle);
    CHECK_FALSE(state.apply("trace 0 0 1 1", {}).has_value());
    CHECK_FALSE(state.apply("trace", {}).has_value());
    CHECK(state.apply("trace 0 0 0 1", {}).value().events.at(0).kind == Event::Kind::missed);
    CHECK(state.apply("trace 1 0 1 1 0 1 0 0", {}).value().events.at(0).kind == Event::Kind::found);
    CHECK(state.finds().at(0).front() == Cell{0, 0});
    CHECK_FALSE(state.apply("trace 0 1 0 2", {}).has_value());
    CHECK_THAT(state.advice()->how, mentions("1 way out"));
    REQUIRE(state.apply(state.best_move()->move, {}).has_value());
    CHECK(state.status() == Status::cleared);
}

TEST_CASE("check reports a winding target that is absent or twice there, and a broken tiling") {
    const std::string grid = "winding: yes\ngrid:\n1 2 5\n2 3 6\n";
    CHECK_THAT(problems_of(grid + "find: 135"), mentions("5:7: error: '135' is not in the grid"));
    CHECK_THAT(problems_of(grid + "find: 123"), mentions("warning: '123' has more than one path"));
    CHECK_THAT(problems_of(grid + "tiled: yes\nfind: 563"), mentions("no target covers row 1"));
    CHECK_THAT(problems_of(grid + "tiled: yes\nfind: 563, 125"), mentions("share row 1, column 3"));
    CHECK_THAT(problems_of("winding: yes\ntiled: yes\nsize: 3\nfind: 123"), mentions("equal"));
    CHECK_THAT(problems_of("winding: yes\nsize: 41"), mentions("at most 40x40"));
    CHECK(problems_of("winding: yes\nfind: 12, 7").empty());
    CHECK(problems_of("winding: yes\ntiled: yes\nfind: tiger, zebra, camel, panda").empty());
}

TEST_CASE("the workshop lays riddles, winding targets and secrets out again") {
    for (const std::string& text :
         {small_grid + "three that sum to 20", std::string("winding: yes\nfind: 1234, 5678"),
          std::string("secret: hello\nfind: tiger, zebra")}) {
        const std::string made = regenerated(text, Mask({7, 7}, true), {}, "again").value();
        INFO(made);
        CHECK(problems_of(made).empty());
        CHECK(level_of(made).puzzle->screen_size() == Size{7, 7});
    }
}

} // namespace
} // namespace wonderland::test
