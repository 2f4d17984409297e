#include "engine/base/digest.hpp"
#include "engine/base/text.hpp"
#include "engine/games/category_clash/rivals.hpp"
#include "engine/games/category_clash/state.hpp"
#include "engine/games/category_clash/word_lists.hpp"
#include "engine/games/registry.hpp"
#include "engine/run/proof.hpp"
#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"

#include <algorithm>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;
using Words = std::vector<std::string>;

/// One round of "A bird" on P, played from the lobby by these moves.
struct BirdRound {
    ClashPuzzle puzzle;
    ClashState state{puzzle, "seed"};

    BirdRound(std::string_view settings, const Words& moves)
        : puzzle(puzzle_of<ClashPuzzle>(
              fmt::format("rounds: 1\nletters: P\ncategories: A bird\n{}", settings))) {
        for (const std::string& move : moves) {
            state.apply(move, 0s).value();
        }
    }
};

Words two_answers(const std::string& opening) {
    return {opening, "next", "write 0 \"pzzq\"", "next", "next", "write 0 \"Parrots\"",
            "next",  "next"};
}

TEST_CASE("an unlisted answer scores only once the table has allowed it", "[clash]") {
    BirdRound round("", two_answers("start \"Mo|Al\""));
    CHECK(round.state.verdict(0, 0) == ClashVerdict::unlisted);
    CHECK(round.state.total(0) == 0);
    CHECK(round.state.total(1) == 1);
    CHECK_FALSE(round.state.apply("next", 0s));
    CHECK_FALSE(round.state.apply("allow 1", 0s));

    const bool is_allowed = GENERATE(false, true);
    REQUIRE(round.state.apply(is_allowed ? "allow 0" : "strike 0", 0s));
    REQUIRE(round.state.apply("next", 0s));
    CHECK(round.state.ending() == (is_allowed ? "Al and Mo share the win!" : "Al wins!"));
}

TEST_CASE("older recordings, and levels that say so, score unlisted answers at once", "[clash]") {
    CHECK(BirdRound("", two_answers("next")).state.total(0) == 1);
    CHECK(BirdRound("unlisted: score", two_answers("start \"|\"")).state.total(0) == 1);
    CHECK(BirdRound("answers: a bird = PZZQ", two_answers("start \"|\"")).state.total(0) == 1);
}

TEST_CASE("a rival takes no turn, and its win is the player's loss", "[clash]") {
    const BirdRound round("", {"start \"*wacky|Mo\"", "next", "next", "next", "next"});
    CHECK(round.state.ending() == "Widget wins!");
    CHECK(round.state.status() == Status::failed);
}

TEST_CASE("a roster reads back from its text, and one that can't play is refused", "[clash]") {
    const ClashRoster roster{{{"*a|b\\"}, {.rival = Difficulty::hard}, {""}, {"*easy"}}};
    CHECK(ClashRoster::parse(roster.text()) == roster);
    BirdRound round("", {});
    for (const char* seats : {"Mo", "*easy|*easy", "Mo|mo", "Gizmo|*easy", "a|*sly", "||||||",
                              "a|thirteen long", "a|\\"}) {
        CHECK_FALSE(round.state.apply(fmt::format("start \"{}\"", seats), 0s));
    }
}

TEST_CASE("stronger rivals score more, and with no list all leave blanks", "[clash]") {
    const Words listed{"a", "b", "c", "d", "e", "f"};
    const std::array table{Difficulty::easy, Difficulty::medium, Difficulty::hard,
                           Difficulty::wacky};
    Random random("rivals");
    std::array<int, table.size()> points{};
    for (int round = 0; round < 1000; ++round) {
        const Words answers = clash_rival_answers(table, listed, random);
        for (std::size_t seat = 0; seat < table.size(); ++seat) {
            const bool is_unique = std::ranges::count(answers, answers[seat]) == 1;
            points[seat] += is_unique && !answers[seat].empty() ? 1 : 0;
        }
    }
    CHECK(std::ranges::is_sorted(points));
    CHECK(clash_rival_answers(table, {}, random) == Words(4));
}

TEST_CASE("the built-in lists and the rivals' answers are the same in every release", "[clash]") {
    CHECK(digest(fmt::format("{}{}{}{}", detail::clash_nature_lists, detail::clash_thing_lists,
                             detail::clash_culture_lists, detail::clash_mixed_lists)) ==
          "8b761f9578ef5c31964cf08a04555a36");
    const BirdRound round("", {"start \"|*hard|*wacky\""});
    CHECK(round.state.answer(1, 0).text + round.state.answer(2, 0).text == "parrotpuffin");
}

TEST_CASE("every stock category has a listed answer for each letter that it can meet", "[clash]") {
    for (const std::string_view difficulty : difficulty_names) {
        for (const char* seed : {"a", "b"}) {
            const auto puzzle = puzzle_of<ClashPuzzle>(
                fmt::format("game: category-clash\ndifficulty: {}\nseed: {}", difficulty, seed));
            for (const std::string& category : puzzle.categories) {
                const Words words = clash_word_list(category);
                for (const std::string& letter : puzzle.letters) {
                    CAPTURE(category, letter);
                    CHECK(std::ranges::any_of(words, [&](const std::string& word) {
                        return ascii_lower(word).starts_with(ascii_lower(letter));
                    }));
                }
            }
        }
    }
}

TEST_CASE("free play of Category Clash is as hard as asked, and can be won", "[clash]") {
    for (const std::string_view difficulty : difficulty_names) {
        const std::string usual = fmt::format(
            "game: category-clash\ngenerator: 2\nseed: s\ndifficulty: {}\n", difficulty);
        CHECK(puzzle_of<ClashPuzzle>(usual).roster.text() == fmt::format("|*{0}|*{0}", difficulty));
        for (const DealChoice& table : category_clash.deal_options[0].choices) {
            for (const DealChoice& length : category_clash.deal_options[1].choices) {
                const Level level =
                    level_of(fmt::format("{}{}\n{}", usual, table.settings, length.settings));
                CHECK(name_of(level.puzzle->rating().difficulty) == difficulty);
                CHECK(content_id(level_of(write_level(level))) == content_id(level));
                CHECK(prove_winnable(level));
            }
        }
    }
}

TEST_CASE("a level's rivals and answers read back, and mistakes in them have a place", "[clash]") {
    const std::string pets = "categories: Pets, 1 + 1 = 2\n";
    const std::string text = write_level(
        level_of(pets + "players: Mo\nrivals: easy hard\nunlisted: score\nanswers:\npets = cat\n"
                        "1+1=2 = sum\nPets = cod, Cat"));
    CHECK(write_level(level_of(text)) == text);
    CHECK(puzzle_of<ClashPuzzle>(text).listed("Pets", "C") == Words{"cat", "cod"});

    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"rivals: easy, sly", "2:15: error: 'rivals' takes a number up to 5"},
        {"rivals: 3\nplayers: 4", "3:10: error: 'players' takes a whole number from 1 to 3"},
        {"rivals: 1\nplayers: Gizmo", "3:1: error: two players are called Gizmo"},
        {"rivals: 1", "2:1: warning: the rivals know no answers for 2 categories"},
        {"answers: cat", "2:10: error: write a category, '='"},
        {"answers: Pests = rat", "2:10: error: 'Pests' is not in 'categories'"},
        {"answers: Pets = cat, --", "2:22: error: '--' can't be an answer"},
    };
    for (const auto& [lines, message] : mistakes) {
        CHECK_THAT(problems_of(pets + lines), mentions(message));
    }
}

} // namespace
} // namespace wonderland::test
