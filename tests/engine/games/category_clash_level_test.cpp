#include "engine/base/text.hpp"
#include "engine/games/category_clash/puzzle.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"
#include "support/property.hpp"
#include "support/solution_json.hpp"

#include <algorithm>
#include <set>

namespace wonderland::test {
namespace {

using Words = std::vector<std::string>;

const std::string game_line = "game: category-clash\n";

/// Whether each run of `pool` cards, counted from the first, has no card twice.
bool goes_through_whole_decks(const Words& drawn, int pool) {
    std::set<std::string> seen;
    return std::ranges::all_of(drawn, [&](const std::string& card) {
        if (count_of(seen) == pool) {
            seen.clear();
        }
        return seen.insert(card).second;
    });
}

TEST_CASE("no letter or category comes again until they run out", "[clash]") {
    holds_always([] {
        auto puzzle = puzzle_of<ClashPuzzle>(game_line);
        puzzle.letters.resize(any_int(1, 6));
        puzzle.categories.resize(any_int(1, 10));
        puzzle.per_round = any_int(1, count_of(puzzle.categories));
        puzzle.rounds = any_int(1, 20);
        Words letters;
        Words categories;
        for (const ClashRound& round : puzzle.deal(std::to_string(any_int(0, 9999)))) {
            RC_ASSERT(count_of(std::set(round.categories.begin(), round.categories.end())) ==
                      puzzle.per_round);
            letters.push_back(round.letter);
            categories.insert(categories.end(), round.categories.begin(), round.categories.end());
        }
        RC_ASSERT(count_of(letters) == puzzle.rounds);
        RC_ASSERT(goes_through_whole_decks(letters, count_of(puzzle.letters)));
        RC_ASSERT(goes_through_whole_decks(categories, count_of(puzzle.categories)));
    });
}

TEST_CASE("a seed gives the same categories and rounds in every release", "[clash]") {
    const auto puzzle = puzzle_of<ClashPuzzle>(game_line + "seed: fair\nsize: 2x2\n");
    Words seen;
    for (const ClashRound& round : puzzle.deal("play")) {
        seen.push_back(round.letter + ": " + join(round.categories, ", "));
    }
    CHECK(join(seen, "; ") == "P: Something that melts, A way to travel; B: A sound, A job");
    CHECK(puzzle.deal("play") != puzzle.deal("another"));
}

TEST_CASE("each difficulty of Category Clash generates a clean level of that rating", "[clash]") {
    for (const std::string_view name : difficulty_names) {
        const std::string text = fmt::format("{}seed: {}\ndifficulty: {}\n", game_line, name, name);
        CHECK(problems_of(text).empty());
        CHECK(name_of(level_of(text).puzzle->rating().difficulty) == name);
        CHECK(problems_of(write_level(level_of(text))).empty());
    }
}

TEST_CASE("a Category Clash level reads back as it was written", "[clash]") {
    const Level level = level_of("players:\nZoë, #1\n%s\nletters: a-c, ñ ЖЯ\nseconds: 1:30\n"
                                 "categories:\nRed, white or blue\n100% | {}\nA time like 1:30\n");
    const std::string text = write_level(level);
    const auto puzzle = puzzle_of<ClashPuzzle>(text);
    CHECK(write_level(level_of(text)) == text);
    CHECK(puzzle.roster.text() == "Zoë|#1|%s");
    CHECK(puzzle.letters == Words{"A", "B", "C", "Ñ", "Ж", "Я"});
    CHECK(puzzle.categories == Words{"Red, white or blue", "100% | {}", "A time like 1:30"});
    CHECK(puzzle.per_round == 3);
}

TEST_CASE("each mistake in a Category Clash level is reported at its place", "[clash]") {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"letters: A 7", "2:12: error: '7' is not a letter"},
        {"letters: Z-A", "2:10: error: 'Z-A' is not a letter"},
        {"letters: ,", "2:10: error: write from 1 to 100 letters"},
        {"letters: 一-龥", "is more than 100 letters"},
        {"letters: A B C a", "2:16: warning: A is already listed"},
        {"letters: A B", "2:1: warning: with 2 letters for 3 rounds"},
        {"players: 7", "2:10: error: 'players' takes a whole number from 2 to 6"},
        {"players: Mo", "2:1: error: 'players' takes a number"},
        {"players: a,b,c,d,e,f,g,h", "2:1: error: 'players' takes a number"},
        {"players: Mo, m o", "2:14: error: two players are called"},
        {"players: Mo, Maximiliana the Great", "2:14: error: 'Maximiliana the Great' can't be"},
        {"categories:", "2:1: error: write from 1 to 1000 categories"},
        {"categories:\nPets\npets", "4:1: warning: 'pets' is already listed"},
        {"categories:\n---", "3:1: error: this category has no words"},
        {"categories: Song: title", "2:13: error: 'Song: title' looks like"},
        {"categories: #1 hit", "2:13: error: '#1 hit' looks like"},
        {"categories:\n" + std::string(41, 'x'), "3:1: error: this category has 41 characters"},
        {"per-round: 3\ncategories: a, b", "3:1: error: a round takes 3 categories"},
        {"size: 3x11", "2:1: error: 'size' is the rounds by"},
        {"seconds: 5", "2:1: warning: 5 seconds is too short to type 5 answers"},
    };
    for (const auto& [text, message] : mistakes) {
        CHECK_THAT(problems_of(game_line + text), mentions(message));
    }
}

TEST_CASE("the printed sheet has the rounds that solve shows", "[clash]") {
    const auto puzzle = puzzle_of<ClashPuzzle>(game_line + "size: 2x3\n");
    const auto solution = solution_json(puzzle);
    const Sheet sheet = puzzle.paper()->puzzle;
    CHECK(solution["top_score"] == 6);
    REQUIRE(sheet.cells.size() == Size{1, 2});
    REQUIRE(sheet.items.size() == 6);
    const auto& second = solution["sample"][1];
    const std::string category = second["categories"][0];
    CHECK(sheet.cells[{0, 1}]->text == second["letter"].get<std::string>());
    CHECK_THAT(sheet.items[3].text, mentions("2. " + category));
    CHECK_THAT(puzzle.solution_text(Colors::off), mentions(category));
}

TEST_CASE("A category that the grammar takes for a comment or a setting gets a warning") {
    CHECK_THAT(problems_of("categories:\nA bird\n#1 hits"),
               mentions("3:1: warning: '#1 hits' is skipped as a comment"));
    CHECK_THAT(problems_of("categories:\nA bird\nTitle: of a film"),
               mentions("3:1: warning: 'Title: of a film' is read as a setting"));
    CHECK(problems_of("categories:\n# Easy ones\nA bird\ntitle: Birds\nTip: Be quick").empty());
}

} // namespace
} // namespace wonderland::test
