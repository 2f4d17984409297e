#include "engine/base/text.hpp"
#include "engine/games/search/amounts.hpp"
#include "engine/games/search/editing.hpp"
#include "engine/games/search/state.hpp"
#include "engine/games/search/sums/sheet.hpp"
#include "engine/import/import.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"
#include "support/property.hpp"

#include <set>

using namespace wonderland;
using namespace wonderland::test;

namespace {

Level sums_level(std::string_view topics, int seed, std::string_view more = "") {
    return level_of(fmt::format("seed: {}\nsums: {}\n{}", seed, topics, more));
}

const SearchPuzzle& search_in(const Level& level) {
    return dynamic_cast<const SearchPuzzle&>(*level.puzzle);
}

/// The ends of each line that spells the series, found by reading out from every cell.
std::set<std::pair<Cell, Cell>> slow_places(const Board& board, const Series& series) {
    std::set<std::pair<Cell, Cell>> places;
    for (const Cell cell : board.cells()) {
        for (const Direction way : all_directions) {
            int read = 0;
            while (read < count_of(series) && board.contains(step(cell, way, read)) &&
                   board[step(cell, way, read)] == series[read]) {
                ++read;
            }
            if (const Cell last = step(cell, way, read - 1); read == count_of(series)) {
                places.emplace(std::min(cell, last), std::max(cell, last));
            }
        }
    }
    return places;
}

void check_checks_itself(const SearchPuzzle& puzzle) {
    const Hiding hiding = hiding_of(puzzle).value();
    std::set<std::string> facts;
    std::set<std::string> answers;
    for (const Target& target : puzzle.targets) {
        const Sum sum = sum_from_clue(target.clue).value();
        CAPTURE(sum.clue);
        REQUIRE(facts.insert(sum.fact).second);
        REQUIRE(answers.insert(to_string(sum.value)).second);
        REQUIRE(cells_of_answer(sum.clue, sum.answer, hiding) == target.series);
        const auto own = slow_places(puzzle.board, target.series);
        REQUIRE(own.size() == 1);
        for (const std::string& slip : sum.slips) {
            const Series cells = cells_of_answer(sum.clue, slip, hiding).value_or(Series{-1, -1});
            const auto places = slow_places(puzzle.board, cells);
            const bool is_an_answer =
                hiding == Hiding::numbers &&
                std::ranges::count(puzzle.targets, cells, &Target::series) > 0;
            CAPTURE(slip);
            REQUIRE((places.empty() || places == own || is_an_answer));
        }
    }
}

std::string listed_in(std::string_view text) {
    Diagnostics diagnostics;
    const auto level = read_any_level(text, diagnostics, Strictness::playable);
    return level ? join(map_to_vector(search_in(*level).targets, &Target::text), "; ")
                 : diagnostics.first_error().message;
}

} // namespace

TEST_CASE("a sum's answer is spelled in the style of its clue", "[sums]") {
    const auto [clue, answer] = GENERATE(table<std::string, std::string>({
        {"7 × ? = 56", "8"},
        {"1.5 × 2.5", "3.75"},
        {"1,5 × 2,5", "3,75"},
        {"1/4 + 1/2", "3/4"},
        {"3 × (−4)", "−12"},
        {"£9 ÷ 2", "£4.50"},
        {"2,25 € × 2", "4,50 €"},
        {"1/4 = ?%", "25%"},
    }));
    CHECK(sum_from_clue(clue).value().answer == answer);
}

TEST_CASE("a fact has one name, and the slips that pupils make", "[sums]") {
    CHECK(sum_from_clue("8 × 7").value().fact == "7 × 8");
    CHECK(sum_from_clue("? × 7 = 56").value().fact == "7 × ? = 56");
    CHECK(join(likely_slips("7 × 8", "56"), " ") == "46 48 49 54 55 57 63 64 65 66");
    CHECK_THAT(join(likely_slips("7²", "49"), " "), mentions("14 36"));
    CHECK_THAT(join(likely_slips("3 × (−4)", "−12"), " "), mentions("12 −"));
    CHECK(likely_slips("Days in a year", "365").empty());
}

TEST_CASE("a topic is read as people type it", "[sums]") {
    const std::vector<Range> tables{{6, 9}};
    for (const char* line : {"times 6..9", "Times  6 – 9", "multiply 6 to 9", "times 6-9"}) {
        CHECK(read_topic(line).value().numbers == tables);
    }
    CHECK(read_topic("times 2,5,10").value().numbers.size() == 3);
    CHECK(read_topic("add -9..9").value().numbers == std::vector<Range>{{-9, 9}});
    CHECK(read_topic("money 1,50..9 €").value().style.spell(150) == "1,50 €");
    CHECK(read_topic("money $").value().style.spell(150) == "$1.50");
}

TEST_CASE("a mistake in a level of sums is reported with its cause", "[sums]") {
    const auto [text, problem] = GENERATE(table<std::string, std::string>({
        {"sums:\nadd 1..9\ntims 6", "3:1: error: 'tims' is no topic: did you mean times?"},
        {"sums: times 9..6", "runs backward"},
        {"sums: divide 0..5", "from 1 to 10000"},
        {"sums: squares 1.5", "no whole number"},
        {"sums: missing roots", "'missing' goes with"},
        {"sums: times 7\nwinding: yes", "can't go with winding"},
        {"sums: times 7\nfind: 123", "makes the list and the grid"},
        {"sums: times 7\nhide: digits", "none of these answers can be hidden"},
        {"sums: times 7\ntargets: 30", "warning: these topics gave only 11 sums"},
        {"sums: times 6..9\ntargets: 12\nsize: 3", "give it more cells"},
        {"self-checking: yes\ngrid: 56 54\nfind: 56 = 7 × 8", "54 is a likely slip for '7 × 8'"},
        {"self-checking: yes\ngrid: 56 7 9\nfind: 56 7 9 = 56 ÷ 7", "is 8, not 9"},
        {"find: 9 = 7 × ? = 56", "is 8, not 9"},
        {"find: £4.40 = £9 ÷ 2", "is £4.50, not £4.40"},
        {"find: 7 × ? = 56", "write '8 = 7 × ? = 56'"},
        {"find: 1/4 = ?%", "write '25% = 1/4 = ?%'"},
        {"find: 1 1/2", "could be one number or two"},
        {"find: 3.142 = Pi", "warning: '3.142' is read as the number 3142"},
        {"grid: 3 . 7 5\nfind: 3.75", "write · for a decimal point"},
        {"winding: yes\nfind: 3.75", "only whole numbers"},
    }));
    CHECK_THAT(problems_of(text), mentions(problem));
}

TEST_CASE("every sheet checks itself, as dealt, as written out and as a twin", "[sums]") {
    auto lines = map_to_vector(ready_topics(), &ReadyTopic::line);
    lines.insert(lines.end(),
                 {"cubes", "cube-roots", "missing money", "missing negatives", "divide 1.1..9.9",
                  "add -999..999", "add 1..4", "add 50..70", "times 7; money",
                  "times 6..9; divide 2..12", "decimals 0,01..9,99"});
    int seed = 0;
    for (const std::string_view line : lines) {
        for (const std::string_view difficulty : difficulty_names) {
            CAPTURE(line, difficulty, ++seed);
            const Level level = sums_level(line, seed, fmt::format("difficulty: {}", difficulty));
            check_checks_itself(search_in(level));

            Diagnostics diagnostics;
            const auto written =
                read_any_level(write_level(level), diagnostics, Strictness::playable);
            REQUIRE(render(diagnostics, "level", write_level(level)) == "");
            REQUIRE(write_level(*written) == write_level(level));
            const Level twin = written->twin("twin");
            REQUIRE(search_in(twin).board != search_in(level).board);
            check_checks_itself(search_in(twin));
        }
    }
}

TEST_CASE("54 can't be ringed for 7 × 8 on any of a class's sheets", "[sums]") {
    const Level typed = level_of("self-checking: yes\nfind:\n56 = 7 × 8\n42 = 6 × 7\n81 = 9 × 9");
    int asked = 0;
    for (int seed = 1; seed <= 30; ++seed) {
        CHECK(slow_places(search_in(typed.twin(std::to_string(seed))).board, {54}).empty());
        const Level level = sums_level("times 6..9", seed);
        if (std::ranges::count(search_in(level).targets, "56", &Target::text) > 0) {
            ++asked;
            CHECK(slow_places(search_in(level).board, {54}).empty());
        }
    }
    CHECK(asked >= 3);
}

TEST_CASE("sheets from different seeds differ, and are about as hard", "[sums]") {
    std::set<std::string> ids;
    for (int seed = 1; seed <= 30; ++seed) {
        const Level level = sums_level("times 6..9", seed);
        ids.insert(content_id(level));
        Symbol total = 0;
        for (const Target& target : search_in(level).targets) {
            total += target.series.front();
        }
        CHECK(level.puzzle->summary() == "5×5, 8 sums");
        CHECK(level.puzzle->rating().difficulty == Difficulty::medium);
        CHECK(Range{44, 62}.contains(total / 8));
    }
    CHECK(ids.size() == 30);
}

TEST_CASE("several topics get even shares of a sheet", "[sums]") {
    const Level level = sums_level("\ntimes 6..9\nadd 10..99\nsquares", 1, "targets: 12");
    for (const char* sign : {"×", "+", "²"}) {
        CHECK(std::ranges::count_if(search_in(level).targets, [&](const Target& target) {
                  return target.clue.find(sign) != std::string::npos;
              }) == 4);
    }
}

TEST_CASE("a whole fact's numbers are on the board with a wrong answer too", "[sums]") {
    const Level level = sums_level("divide 2..12", 1);
    for (const Target& target : search_in(level).targets) {
        const Series asked(target.series.begin(), target.series.end() - 1);
        CHECK(slow_places(search_in(level).board, asked).size() > 1);
    }
}

TEST_CASE("amounts are hidden, dragged and printed as they were spelled", "[sums]") {
    const Level level = level_of("find:\n3.75 = 1.5 × 2.5\n3,85 = 1,1 × 3,5\n1/4 + 1/2 = 3/4\n"
                                 "−12 = 3 × −4\n£4.50 = £9 ÷ 2\n65% = 13/20\n1,250 = 1,000 + 250");
    const std::string spelled = "3.75; 3,85; 3/4; −12; £4.50; 65%; 1,250";
    CHECK(listed_in(write_level(level)) == spelled);
    CHECK(listed_in(write_level(level.twin("a"))) == spelled);
    CHECK(listed_in("find: " + spelled) == spelled);
    CHECK(spell(search_in(level).targets[4].series, Alphabet::digits) == "4.50");
    CHECK(level.puzzle->paper()->answer.items[4].text == "£9 ÷ 2\u00A0= £4.50");
    const auto state = level.puzzle->start("");
    while (const auto move = state->best_move()) {
        REQUIRE(state->apply(move->move, Millis{0}));
    }
    CHECK(state->status() == Status::cleared);
}

TEST_CASE("a mark is read by its clue and its list", "[sums]") {
    const auto cells = [](const std::string& find) {
        return spell(search_in(level_of("find:\n" + find)).targets[0].series, Alphabet::digits);
    };
    CHECK(cells("1,125 = 9 ÷ 8") == "1,125");
    CHECK(cells("1,125 = 9 × 125") == "1125");
    CHECK(cells("1.125 = 9 × 125") == "1125");
    CHECK(cells("1.125\n2.5") == "1.125");
    CHECK(cells("13,25\n3,75") == "13,25");
    CHECK(cells("13,25") == "13");
    CHECK(listed_in("find:\n3.50\n4.00") == "3.50; 4.00");
    CHECK(listed_in("grid:\n3.75 2\n12 1/2\nfind: 3.75, 1/2") == "3.75; 1/2");
    CHECK(listed_in(
              "game: numbers-search,,\ngrid:,,\n3,\"‚\",7\n1,2,4\nfind:,,\n\"3,7 = 7,4 ÷ 2\",,") ==
          "3,7");
    CHECK(listed_in("find: 26 -7 = 25%") == "26 -7");
    CHECK(!search_in(level_of("grid:\n3 · 7\n1 . 4\nfind: 3.7")).board[{1, 1}]);
}

TEST_CASE("how a whole number is spelled changes neither the board nor the id", "[sums]") {
    CHECK(content_id(level_of("find:\n1,250 = A lot\n144")) ==
          content_id(level_of("find:\n1250 = A lot\n144")));
    CHECK(content_id(level_of("find:\n−12\n5 7")) == content_id(level_of("find:\n-12\n5 7")));
}

TEST_CASE("a wrong click on a board of answers costs time, unless relaxed", "[sums]") {
    const Level level = level_of("self-checking: yes\ngrid: 56 30\nfind: 56 = 7 × 8");
    const auto cost = [](const Level& played) {
        return played.puzzle->start("")->apply(drag_move({{0, 1}}), Millis{0}).value().penalty;
    };
    CHECK(cost(level) == Twists::default_penalty);
    CHECK(cost(level.relaxed().value()) == Millis{0});
}

TEST_CASE("a hint shows an easier way, and not the answer", "[sums]") {
    const auto [sum, way] = GENERATE(table<std::string, std::string>({
        {"7 × ? = 56", "56 ÷ 7"},
        {"20 − ? = 8", "20 − 8"},
        {"75% of 80", "75% is 3/4, so divide 80 by 4, and then multiply by 3"},
        {"4³", "4 × 4 × 4"},
        {"√49", "times itself makes 49"},
        {"1/4 + 1/2", "one denominator"},
        {"2,25 € + 1,10 €", "line up"},
        {"3 × (−4)", "One minus"},
    }));
    CHECK_THAT(easier_way(sum), mentions(way));
    const Level level = level_of("self-checking: yes\nfind: 56 = 7 × 8");
    CHECK(level.puzzle->start("")->advice().value().how == "add 7 × 4 to 7 × 4.");
}

TEST_CASE("the workshop keeps a regenerated level self-checking", "[sums]") {
    std::string text = "sums: times 6..9\n";
    for (const char* seed : {"a", "b"}) {
        text = regenerated(text, Mask({6, 6}, true), Difficulty::medium, seed).value();
        check_checks_itself(search_in(level_of(text)));
    }
}

TEST_CASE("each topic's seed gives the sheet that it always has", "[sums]") {
    const auto [topic, id] = GENERATE(table<std::string, std::string>({
        {"times", "a09b9946"},        {"divide", "11154e14"},         {"add", "b83c7fb7"},
        {"subtract", "e088f4da"},     {"bonds", "522ea07c"},          {"squares", "e8bf304a"},
        {"cubes", "44722dcd"},        {"powers", "692f3273"},         {"roots", "daf104b2"},
        {"cube-roots", "148aed68"},   {"negatives", "481604cb"},      {"decimals", "ef7dd190"},
        {"money", "157e51c3"},        {"fractions", "2429d8ae"},      {"fractions-of", "1f66a608"},
        {"percentages", "66158e29"},  {"as-percentages", "203147cf"}, {"missing times", "e6eb6034"},
        {"add 100..999", "8a1d4539"},
    }));
    CAPTURE(topic);
    CHECK(content_id(sums_level(topic, 1)).substr(0, 8) == id);
}
