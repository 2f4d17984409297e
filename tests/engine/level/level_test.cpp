#include "engine/base/text.hpp"
#include "engine/games/memory_trail/puzzle.hpp"
#include "engine/games/search/puzzle.hpp"
#include "engine/level/pack_info.hpp"
#include "engine/run/proof.hpp"
#include "support/boards.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"
#include "support/temp_folder.hpp"

#include <set>

using namespace wonderland;
using namespace wonderland::test;
using namespace std::chrono_literals;

namespace {

const std::string small = "grid:\n3 4 5\n8 1 9\nfind:\n345\n";

std::string sample(const std::string& name) {
    return read_bytes(source_path("tests/fixtures/levels/v1") / name);
}

std::string any_phrase() {
    return any_of<std::string>(
        {"", "Plain", "# no comment", "key: value", "1 = 2, 3; 4", "Ünï 日本", "grid:"});
}

Board any_letters() {
    Series symbols;
    for (const char* letter :
         {"a", "Z", "é", "e\u0301", "ß", "Ж", "ς", "ı", "語", "कि", "q\u0303"}) {
        symbols.push_back(*letter_symbol(letter));
    }
    return any_board(symbols);
}

Target any_target(const SearchPuzzle& puzzle) {
    Series symbols;
    for (const auto& cell : puzzle.board) {
        symbols.push_back(cell.value_or(*puzzle.board[{0, 0}]));
    }
    const Series series = any_series(symbols, 1, 5);
    return {.series = series, .text = spell(series, puzzle.alphabet)};
}

std::shared_ptr<SearchPuzzle> any_search(bool letters) {
    auto puzzle = std::make_shared<SearchPuzzle>();
    puzzle->board = letters ? any_letters() : any_board(any_symbols());
    puzzle->alphabet = letters ? Alphabet::letters : alphabet_of_numbers(puzzle->board);
    std::set<Series> listed;
    for (int count = any_int(1, 4); count > 0; --count) {
        if (Target target = any_target(*puzzle); listed.insert(target.series).second) {
            target.clue = any_phrase();
            target.text += letters ? any_of<std::string>({"", "!"}) : "";
            puzzle->targets.push_back(target);
        }
    }
    if (any_int(0, 1) == 1) {
        puzzle->secret = any_target(*puzzle);
    }
    Twists& twists = puzzle->twists;
    const Direction kept = any_of(twists.directions);
    std::erase_if(twists.directions,
                  [&](Direction way) { return way != kept && any_int(0, 3) == 3; });
    twists.swap_around = any_int(0, 1) == 1;
    twists.spot = any_int(0, 1) == 1;
    twists.flash = any_of<std::optional<Millis>>({std::nullopt, 100ms, 1250ms, 60s});
    if (twists.one_at_a_time()) {
        twists.penalty = any_of<Millis>({0s, 3s, 10s, 600s});
    }
    return puzzle;
}

std::shared_ptr<TrailPuzzle> any_trail() {
    using enum QuestionKind;
    const Series numbers{-9999, -1, 0, 5, 42, 9999};
    auto puzzle = std::make_shared<TrailPuzzle>();
    puzzle->trails.resize(any_int(0, 3));
    std::ranges::generate(puzzle->trails, [&] { return any_series(numbers, 1, 8); });
    puzzle->length = any_of<Range>({{1, 1}, {3, 5}, {40, 40}});
    puzzle->numbers = any_of<Range>({{1, 9}, {-9999, -3}, {-4, -4}});
    puzzle->pace = Millis{any_int(100, 30'000)};
    puzzle->hold = any_of<Millis>({0s, 1ms, 60s});
    puzzle->one_at_a_time = any_int(0, 1) == 1;
    puzzle->questions =
        any_of<std::vector<QuestionKind>>({{median}, {count}, {order, count, median}});
    puzzle->ask = 3;
    if (puzzle->questions.front() != median) {
        puzzle->ask_about = any_series(numbers, 0, 3);
        puzzle->ask = puzzle->ask_about.empty() ? any_int(1, 8) : puzzle->ask;
    }
    puzzle->rounds = any_of<std::optional<int>>({std::nullopt, 1, 99});
    puzzle->lives = any_int(1, 9);
    return puzzle;
}

auto fields_of(const SearchPuzzle& puzzle) {
    std::vector<std::tuple<Series, std::string, std::string>> targets;
    for (const Target& target : puzzle.targets) {
        targets.emplace_back(target.series, target.text, target.clue);
    }
    const Twists& twists = puzzle.twists;
    return std::tuple(puzzle.board, puzzle.alphabet, targets,
                      puzzle.secret.value_or(Target{}).series, twists.directions,
                      twists.swap_around, twists.spot, twists.flash, twists.penalty);
}

auto fields_of(const TrailPuzzle& puzzle) {
    return std::tuple(puzzle.trails, puzzle.length, puzzle.numbers, puzzle.pace, puzzle.hold,
                      puzzle.one_at_a_time, puzzle.questions, puzzle.ask_about, puzzle.ask,
                      puzzle.rounds, puzzle.lives);
}

template <class GamePuzzle>
void assert_round_trip(const std::string& game, const std::shared_ptr<GamePuzzle>& puzzle) {
    Level level{level_of("game: " + game).game, puzzle, any_phrase(), any_phrase(),
                any_int(0, 1) == 1};
    level.written_medals = any_of<std::optional<Medals>>({std::nullopt, Medals{10s, 60'050ms, 2h}});
    const std::string text = write_level(level);
    RC_LOG() << text;
    const Level back = level_of(text);
    const bool same_puzzle =
        fields_of(dynamic_cast<const GamePuzzle&>(*back.puzzle)) == fields_of(*puzzle);
    const bool same_heading =
        std::tie(back.game, back.title, back.tip, back.tutorial, back.written_medals) ==
        std::tie(level.game, level.title, level.tip, level.tutorial, level.written_medals);
    RC_ASSERT(same_puzzle && same_heading);
    RC_ASSERT(write_level(back) == text);
}

} // namespace

TEST_CASE("writing then reading any level gives the same level") {
    holds_always([] { assert_round_trip("numbers-search", any_search(false)); });
    holds_always([] { assert_round_trip("word-search", any_search(true)); });
    holds_always([] { assert_round_trip("memory-trail", any_trail()); });
}

TEST_CASE("a generated level keeps its id when it is written out") {
    for (const char* text :
         {"size: 9\nshape: ring\nsecret: 31415", "game: word-search\nsecret: Hi, you!",
          "size: 1x6\ncells: 0..10\nfind: 1 2\nsecret: 3 4 5 6", "game: memory-trail\nseed: a"}) {
        const Level level = level_of(text);
        CHECK(write_level(level_of(write_level(level))) == write_level(level));
    }
}

TEST_CASE("the version 1 samples can be won, and keep the ids that records are filed under") {
    const auto [name, id] = GENERATE(table<std::string, std::string>({
        {"numbers-search.txt", "cdea1f0ffe18150297fc0610c24c31b8"},
        {"word-search.txt", "1a6c0641cf208d7675fc6c223e910c91"},
        {"memory-trail.txt", "61c861bdc6e4ab3c91d6f31a8facc0e8"},
        {"seeded.txt", "41197495d8301e6dedee4b2b9053a62c"},
    }));
    CHECK(problems_of(sample(name)) == "");
    CHECK(prove_winnable(level_of(sample(name))).has_value());
    CHECK(content_id(level_of(sample(name))) == id);
}

TEST_CASE("every example in the format's reference is a sound level") {
    const std::string page = read_bytes(source_path("docs/level-format.md"));
    std::vector<std::string> parts(1);
    for (const std::string_view line : split_lines(page)) {
        if (line.starts_with("```")) {
            parts.emplace_back();
        } else {
            parts.back().append(line).append("\n");
        }
    }
    REQUIRE(parts.size() > 1);
    for (std::size_t example = 1; example < parts.size(); example += 2) {
        CHECK(problems_of(parts[example]) == "");
    }
}

TEST_CASE("every setting of a search level is read") {
    using enum Direction;
    const Level level = level_of(sample("numbers-search.txt"));
    CHECK(level.title == "Duck Pond");
    CHECK(level.tip == "Mind the hole.");
    CHECK(level.tutorial);
    CHECK(level.medals() == Medals{10s, 15'500ms, 60s});
    const auto puzzle = puzzle_of<SearchPuzzle>(sample("numbers-search.txt"));
    CHECK(puzzle.board == Board::from_rows({{0, 4, 2, 5}, {9, 1, std::nullopt, 3}, {8, 6, 7, 3}}));
    CHECK(series_of(puzzle.targets) == std::vector<Series>{{0, 4, 2}, {7, 6, 8}, {0, 1, 7}});
    CHECK(puzzle.targets[1].label() == "3 × 256");
    CHECK(puzzle.secret->series == Series{5, 9});
    CHECK(puzzle.twists.directions == std::vector{left, right, down_right});
    CHECK(puzzle.twists.swap_around);
    CHECK(puzzle.twists.flash == 1500ms);
    CHECK(puzzle.twists.penalty == 2s);
    CHECK(puzzle_of<SearchPuzzle>("directions: straight\n" + small).twists.directions ==
          std::vector{up, left, right, down});
}

TEST_CASE("every setting of a Memory Trail level is read") {
    using enum QuestionKind;
    const auto puzzle = puzzle_of<TrailPuzzle>(sample("memory-trail.txt"));
    CHECK(puzzle.trails == std::vector<Trail>{{4, 12, 4, -3}, {9, 7, 7}});
    CHECK(puzzle.length == Range{3, 5});
    CHECK(puzzle.numbers == Range{-5, 20});
    CHECK(puzzle.showing_time(2) == TrailPuzzle::lead_in + 1600ms + 1s);
    CHECK(puzzle.one_at_a_time);
    CHECK(puzzle.questions == std::vector{median, order, count});
    CHECK(puzzle.ask_about == Trail{4, 7});
    CHECK(puzzle.rounds == 2);
    CHECK(puzzle.lives == 2);
}

TEST_CASE("a level with no game line is of the game that its content suggests") {
    CHECK(level_of(small).game->id == "numbers-search");
    CHECK(level_of("size: 6").game->id == "numbers-search");
    CHECK(level_of("grid:\ncat\nfind: cat").game->id == "word-search");
    CHECK(level_of("find: ferris wheel").game->id == "word-search");
    CHECK(level_of("trail: 1 2 3").game->id == "memory-trail");
}

TEST_CASE("targets are spelled in the grid's kind of cell") {
    const auto [text, expected] = GENERATE(table<std::string, std::vector<Series>>({
        {"grid: 1007\nfind: 007, 10", {{0, 0, 7}, {1, 0}}},
        {"grid: 1007\nfind: 0 0 7\n10-07", {{0, 0, 7}, {1, 0, 0, 7}}},
        {"grid: 26 -7 1\nfind: 26 -7\n1", {{26, -7}, {1}}},
        {"grid: cAfÉ\nfind: C a-fe\u0301", {{'C', 'A', 'F', U'É'}}},
        {"find: 26 63 78", {{26, 63, 78}}},
        {"find: 4116 0093", {{4, 1, 1, 6}, {0, 0, 9, 3}}},
        {"find: -7", {{-7}}},
    }));
    CHECK(series_of(puzzle_of<SearchPuzzle>(text).targets) == expected);
}

TEST_CASE("a level's id follows its content and nothing else") {
    const std::string id = content_id(level_of(small));
    CHECK(content_id(level_of("# Hi\r\nTITLE: New\r\ntip: Go\r\ntutorial: yes\r\nmedals: 1 2 3\r\n"
                              "find: 3 4 5\r\n\r\ngrid:\r\n345\r\n  8,1,9")) == id);
    std::set<std::string> ids{id};
    for (const std::string& changed :
         {small + "819", small + "spot: yes", small + "swap-around: yes", small + "flash: 1",
          small + "directions: right", small + "secret: 8",
          std::string("grid:\n345\n818\nfind: 345"),
          std::string("grid:\n345\n819\nfind: 345 = clue")}) {
        CHECK(ids.insert(content_id(level_of(changed))).second);
    }
}

TEST_CASE("each mistake in a level gets one message, with its place and cause") {
    const auto [text, start, cause] = GENERATE(table<std::string, std::string, std::string>({
        {"", "1:1: error", "there is no level here"},
        {"title: Only", "1:1: error", "there is no level here"},
        {"  stray\n" + small, "1:3: error", "belongs to no setting"},
        {"title: A\nB\n" + small, "2:1: error", "'title' takes one line"},
        {"title: A\ntitle: B\n" + small, "2:1: error", "already given on line 1"},
        {"tilte: A\n" + small, "1:1: error", "was 'title' meant?"},
        {"xylophone: A\n" + small, "1:1: error", "unknown in Numbers Search: choose"},
        {"format: 2\nwhatever: x", "1:1: error", "update Wacky Wonderland"},
        {"generator: 3\nsize: 5", "1:1: error", "needs generator 3"},
        {"game: memory-trial", "1:7: error", "was 'memory-trail' meant?"},
        {"game:", "1:1: error", "'game' has no value"},
        {"game: word-search\n" + small, "2:1: error", "this is a grid of numbers"},
        {"medals: 0:30 0:20 0:45\n" + small, "1:9: error", "the fastest first"},
        {"medals: 0:10 0:75 2:00\n" + small, "1:14: error", "'0:75' is not a time"},
        {"spot: maybe\n" + small, "1:7: error", "choose yes or no"},
        {"flash: 0\n" + small, "1:8: error", "from 0.1 to 60 seconds"},
        {"directions: right dwon\n" + small, "1:19: error", "was 'down' meant?"},
        {"size: 3x3\n" + small, "1:1: error", "the grid is 2x3"},
        {"seed: 1\n" + small, "1:1: warning", "'seed' does nothing"},
        {"targets: 2\nfind: 123", "1:1: warning", "'targets' does nothing"},
        {"cells: 1..5\nfind: cat", "1:1: warning", "'cells' does nothing"},
        {"size: 0x5", "1:7: error", "each from 1 to 1000"},
        {"size: 5\nlength: 5..3", "2:9: error", "a rising range"},
        {"size: 5\noverlap: 101", "2:10: error", "from 0 to 100"},
        {"shape: hart", "1:8: error", "was 'heart' meant?"},
        {"shape:\n.##.\n####\n.##.", "2:2: error", "draw the cells with x"},
        {"size: 4\nshape:\nxxx\nx.x", "1:1: error", "the drawn shape is 2x3"},
        {"grid:\nfind: 1", "1:1: error", "has no cells"},
        {"grid: 123", "1:1: error", "nothing to find"},
        {"grid: 123\nfind:", "2:1: error", "lists nothing"},
        {"grid:\n123\n45\n678\nfind: 12", "3:3: error", "2 cells where the other rows have 3"},
        {"grid:\n1234\n456\n678\nfind: 12", "2:4: error", "remove the extra"},
        {"grid:\n1 2 3\n4 O 6\nfind: 12", "3:3: error", "letter O in a grid of digits: was 0"},
        {"grid:\néé1\nfind: éé", "2:3: error", "number 1 in a grid of letters: was I"},
        {"grid: 1 2.5\nfind: 1", "1:9: error", "'2.5' is not a cell"},
        {"grid: 1 9223372036854775808\nfind: 1", "1:9: error", "64 bits"},
        {"grid: " + std::string(1001, '1') + "\nfind: 1", "1:7: error", "at most 1000 rows"},
        {std::string(100'001, '\n'), "100001:1: error", "at most 100000 lines"},
        {small + "8x9", "6:2: error", "'x' is not a digit"},
        {small + "8 -1", "6:3: error", "'-1' is negative"},
        {small + "819 =", "6:5: error", "no clue after this ="},
        {small + "= clue", "6:1: error", "nothing to find here"},
        {"grid: 10 20\nfind: 10 2o", "2:10: error", "'2o' is not a cell"},
        {"grid: cat\nfind: c@t", "2:8: error", "'@' is not a letter"},
        {"trail: 1 two", "1:10: error", "'two' can't be on a trail"},
        {"trails:", "1:1: error", "from 1 to 99 trails"},
        {"trail: 1\nlength: 41", "2:9: error", "within 1..40"},
        {"trail: 1\nrounds: 0", "2:9: error", "from 1 to 99"},
        {"trail: 1\nquestions: medain", "2:12: error", "was 'median' meant?"},
        {"trail: 1\nask: 2", "2:1: warning", "add count to 'questions'"},

        {small + "346", "6:1: error", "nearest miss is '345' at row 1, column 1, going right"},
        {small + "777", "6:1: error", "'777' is not in the grid: correct it"},
        {small + "3 4 5", "6:1: warning", "listed twice, first on line 5"},
        {small + "54", "6:1: warning", "'54' lies inside '345'"},
        {"grid: 12812\nfind: 12", "2:7: warning", "occurs twice"},
        {"directions: down\n" + small, "6:1: error", "which 'directions' rules out"},
        {"secret: 818\n" + small, "1:9: error", "the leftover cells spell '819'"},
    }));
    const std::string problems = problems_of(text);
    CAPTURE(text.substr(0, 200), problems);
    CHECK(problems.starts_with(start));
    CHECK_THAT(problems, mentions(cause));
    CHECK(split_lines(problems).size() == 1);
}

TEST_CASE("all of a file's problems are reported at once, in the order of the text") {
    std::string places;
    const std::string problems =
        problems_of("tilte: x\nmedals: 1\ngrid:\n1 2 3\n4 O\n7 8 9\nfind:\n1x\nspot: 3");
    for (const auto line : split_lines(problems)) {
        places += std::string(line.substr(0, line.find(' ') + 1));
    }
    CHECK(places == "1:1: 2:9: 5:3: 5:4: 8:2: 9:7: ");
}

TEST_CASE("a problem is shown with its line and a caret, and without control characters") {
    const std::string text = "grid: 語語\x1b\nfind: 語";
    Diagnostics diagnostics;
    CHECK_FALSE(read_level(text, diagnostics).has_value());
    CHECK(render(diagnostics, "a.txt", text) ==
          "a.txt:1:9: error: '\uFFFD' is not a cell: write one letter, or . for a hole\n"
          "    1 | grid: 語語\uFFFD\n"
          "      |           ^\n");
}

TEST_CASE("zeros that a spreadsheet dropped are noticed") {
    const std::string grid = "grid:\n0078.\n.....\n0731.\n.....\n5926.\n.....\n44819\n.....\n"
                             "63352\n.....\n914..\nfind:\n";
    CHECK_THAT(problems_of(grid + "78, 5926, 44819"), mentions("was '0078' meant?"));
    CHECK_THAT(problems_of(grid + "731, 5926, 44819, 63352"), mentions("was '0731' meant?"));
    const std::string both = problems_of(grid + "78, 731, 5926, 44819, 63352");
    CHECK_THAT(both, mentions("was '0078' meant?") && mentions("was '0731' meant?"));
    CHECK_THAT(problems_of("grid: 0012.12.345.6789.9876.5550\nfind: 12, 345, 6789, 5550"),
               mentions("was '0012' meant?"));

    CHECK(problems_of(grid + "0078, 0731, 5926, 44819") == "");
    CHECK(problems_of(grid + "731, 914, 5926, 44819, 63352") == "");
    CHECK(problems_of(grid + "731 = 17 × 43\n5926\n44819") == "");
}

TEST_CASE("a medal is won by equaling its time") {
    const Medals medals = Medals::from_par(12'300ms);
    CHECK(medals == Medals{13s, 19s, 35s});
    CHECK(medals.award(13s) == Medal::gold);
    CHECK(medals.award(13'001ms) == Medal::silver);
    CHECK(medals.award(35s) == Medal::bronze);
    CHECK(medals.award(35'001ms) == Medal::none);
}

TEST_CASE("a pack's file gives its title, as a setting or as one plain line") {
    Diagnostics diagnostics;
    CHECK(read_pack_info("Midway\n", diagnostics).title == "Midway");
    CHECK(read_pack_info("title: Midway\nabout: Rides", diagnostics).about == "Rides");
    CHECK_FALSE(diagnostics.has_errors());
    CHECK(read_pack_info("titel: Midway", diagnostics).title == "");
    CHECK_THAT(diagnostics.first_error().message, mentions("was 'title' meant?"));
}

TEST_CASE("a no-break space is a space") {
    CHECK(write_level(level_of("game:\u00A0memory-trail\u00A0\ntrail: 1\u00A02")) ==
          write_level(level_of("game: memory-trail\ntrail: 1 2")));
}

TEST_CASE("a thousands comma and a clue before its target are refused with the fix") {
    CHECK_THAT(problems_of("find:\n1,776"),
               mentions("2:1: error: '1,776' could be one target or several"));
    CHECK(puzzle_of<SearchPuzzle>("find:\n12, 776\n123,456").targets.size() == 4);
    CHECK_THAT(problems_of(small + "A gross = 144"), mentions("write '144 = A gross'"));
}
