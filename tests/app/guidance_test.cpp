// What the screen tells a player who has read no docs.

#include "app/park.hpp"
#include "engine/games/registry.hpp"
#include "games/memory_trail/stone_places.hpp"
#include "support/catch.hpp"
#include "support/keyboard_player.hpp"
#include "support/level_text.hpp"

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

/// Whether these words are on the screen, wherever their lines break.
bool says(Park& park, std::string_view words) {
    std::string all;
    for (const auto& [text, lettering] : park.skim()) {
        all += text + " ";
    }
    return all.find(words) != std::string::npos;
}

void answer(Park& park, const std::string& text) {
    park.type(text);
    park.press("Return");
}

TEST_CASE_METHOD(Park, "The timer waits while a trail's working is read", "[guidance]") {
    const Listing listing = play("questions: median\npace: own\ntrails:\n1 2 3\n4 5 6\n");
    for (const char* median : {"2", "5"}) {
        let_play_run(1s);
        press("Return");
        answer(*this, median);
        let_play_run(30s);
        press("Down");
        let_play_run(30s);
        press("Return");
    }
    CHECK(record(listing).best_time == 2s);
}

TEST_CASE_METHOD(Park, "A tutorial's stones wait until its first words are read", "[guidance]") {
    const Listing listing =
        play("tutorial: yes\nquestions: median\npace: 1\nhold: 0\ntrail: 71 72 73\n");
    let_play_run(60s);
    CHECK(says(*this, "Which is in the middle by size?"));
    click_on("Start");
    let_play_run(2500ms);
    CHECK(shows("71"));
    CHECK_FALSE(shows("Answer"));
    let_play_run(5s);
    CHECK(shows("Answer"));
    answer(*this, "72");
    CHECK(record(listing).best_time == 7500ms);
}

TEST_CASE_METHOD(Park, "No line breaks within a few numbers", "[guidance]") {
    const Listing first = play("grid:\n123\nfind: 123\n");
    win_by_keyboard(*this, *first.level); // A newcomer would be told the rules, and not the tip.
    for (int padding = 1; padding < 30; ++padding) {
        const std::string tip = std::string(padding, 'n') + " for 7 2 4";
        go(go::Play{.listing = list_level(level_of("tip: " + tip + "\ngrid:\n123\nfind: 123\n")),
                    .board = go::Play::Board::written});
        CHECK(shows("7 2 4"));
    }
}

TEST_CASE_METHOD(Park, "A trail's working tells of the stones that mattered", "[guidance]") {
    SECTION("in a shell game") {
        play("questions: where\nswaps: 3\npace: 1\ntrail: 4 5\n");
        let_play_run(60s);
        press("space");
        CHECK((says(*this, "began on stone 1, and was swapped to stone 2, then to 1, then to 2.") ||
               says(*this, "began on stone 2, and was swapped to stone 1, then to 2, then to 1.")));
    }
    SECTION("in an echo") {
        play("questions: n-back\nback: 2\npace: 1\ntrail: 4 5 7\n");
        let_play_run(60s);
        press("Left");
        CHECK(says(*this, "Stone 3 is 7. Stone 1, 2 back, is 4. They differ, so no."));
    }
    SECTION("and a journey's of its span") {
        play("game: memory-trail\njourney: yes\nquestions: total\nlength: 3\npace: 1\n");
        let_play_run(60s);
        answer(*this, "999");
        let_play_run(10s);
        CHECK(says(*this, "the stones you can recall, is now 2. The bars chart it"));
    }
}

TEST_CASE("A walk's line touches no stone but its ends", "[guidance]") {
    const int rows = GENERATE(2, 3, 6);
    const int cols = GENERATE(3, 4, 6);
    const auto puzzle = puzzle_of<TrailPuzzle>(
        fmt::format("game: memory-trail\nquestions: walk\nsize: {}x{}\ntrail: 1 2\n", rows, cols));
    const StonePlaces places({}, {0, 0, 640, 380}, puzzle.trails.front());
    float nearest = places.stone();
    for (int pair = 0; pair < rows * cols * rows * cols; ++pair) {
        const int from = pair / (rows * cols);
        const int to = pair % (rows * cols);
        for (int step = 1; step < 40 && from < to; ++step) {
            const Point point = places.on_way(from, to, to_float(step) / 40);
            for (int other = 0; other < rows * cols; ++other) {
                const Point off = places.at(other) - point;
                nearest = other == from || other == to
                              ? nearest
                              : std::min(nearest, std::hypot(off.x, off.y));
            }
        }
    }
    CHECK(nearest / places.stone() > 0.42F);
}

TEST_CASE_METHOD(Park, "A tutorial sells no hint for the move that it shows", "[guidance]") {
    const std::string game = GENERATE("numbers-search", "numbers-search\nwinding: yes", "zero-hunt",
                                      "color-drop", "latin-square", "four-colors", "knights-tour");
    CAPTURE(game);
    play("tutorial: yes\ngenerator: 2\ndifficulty: easy\nseed: 1\ngame: " + game + "\n");
    CHECK_FALSE(shows("Hint"));
    press("H");
    CHECK(says(*this, "No need!"));
    CHECK_FALSE(shows("0:10"));
}

TEST_CASE_METHOD(Park, "A match's hints give time to read them, and speak of no medal",
                 "[guidance]") {
    play("game: fifteen\nopponent: easy\nside: one\n");
    for (int step = 0; step < 2; ++step) {
        let_play_run(19s);
        press("H");
    }
    let_play_run(19s);
    CHECK(shows("The move"));
    CHECK_FALSE(shows("medal"));
    let_play_run(1s);
    CHECK(shows("Player Two Won!"));
}

TEST_CASE_METHOD(Park, "The pause tells only the rules that this board has", "[guidance]") {
    const std::string variant = GENERATE("plain", "unequal", "cages");
    play("title: A: B\ngame: latin-square\nseed: 1\nvariant: " + variant + "\n");
    press("Escape");
    CHECK(shows("A: B (paused)"));
    CHECK(says(*this, "Each sign") == (variant == "unequal"));
    CHECK(says(*this, "Each cage") == (variant == "cages"));
    CHECK(says(*this, "Darker blanks"));
}

TEST_CASE("Hints on a map name no row or column", "[guidance]") {
    const std::string difficulty = GENERATE("easy", "wacky");
    Park park;
    const Listing listing = park.play(
        "game: four-colors\nvariant: map\ngenerator: 2\nseed: 1\ndifficulty: " + difficulty + "\n");
    for (int step = 0; step < 3; ++step) {
        park.press("H");
        CHECK_FALSE(says(park, "column"));
    }
    CHECK(says(park, "starred region"));
    CHECK(listing.level->puzzle->solution_text({}).find("Star row ") != std::string::npos);
}

TEST_CASE_METHOD(Park, "A lone player of Category Clash is known by name", "[guidance]") {
    play("tutorial: yes\nrounds: 1\nletters: P\ncategories: Fruit\n");
    click_on("Play solo");
    click_on("Start");
    CHECK(shows("Ready, Tester?"));
    press("Return");
    type("pzzq");
    click_on("I'm done");
    REQUIRE(shows("Pens down!"));
    CHECK(says(*this, "Now see what the computer wrote."));
}

TEST_CASE_METHOD(Park, "A level with no twin wins a medal only at first sight", "[guidance]") {
    const Listing lone = play("game: color-drop\nmoves: 1\ngoal: 30\ngrid:\nR\nG\nR\nR\n");
    REQUIRE_FALSE(lone.level->puzzle->reseeded("any"));
    CHECK_FALSE(shows("no medal"));
    go(go::Play{lone});
    CHECK(shows("its only board"));
    CHECK(shows("Practice: no medal"));
}

TEST_CASE_METHOD(Park, "The level list shows every pack, and opens on the one last played",
                 "[guidance]") {
    play("title: Mine\nquestions: median\npace: own\ntrail: 1 2 3\n");
    press("Escape");
    come_back();
    go(go::Levels{&memory_trail});
    CHECK_FALSE(shows("more pack"));
    CHECK(shows("First Steps"));
    CHECK(shows("Practice the original"));
    press("Return");
    CHECK(scene() == "Mine");
}

TEST_CASE_METHOD(Park, "Large text keeps most of its size in a crowded key bar", "[guidance]") {
    enter();
    preferences().text_percent = 200;
    play("game: latin-square\nseed: 1\n");
    const auto all = skim();
    const auto undo = std::ranges::find(all, "Undo", &Words::text);
    REQUIRE(undo != all.end());
    CHECK(undo->lettering.size > 1.5F * type::caption);
}

TEST_CASE_METHOD(Park, "Every later kind of level opens in the workshop and test-plays",
                 "[guidance]") {
    const std::string kind = GENERATE(
        "numbers-search\nsize: 6\nfind: three that sum to 20", "numbers-search\nwinding: yes",
        "word-search\nwinding: yes\ntiled: yes", "memory-trail\nquestions: walk reverse",
        "memory-trail\nquestions: where", "memory-trail\nquestions: total median\nannounce: after",
        "memory-trail\nquestions: n-back", "memory-trail\njourney: yes",
        "four-colors\nvariant: map", "latin-square\nvariant: unequal",
        "latin-square\nvariant: cages", "fifteen\npuzzles: 2", "category-clash\nrivals: easy");
    CAPTURE(kind);
    const std::string text = "title: Draft\ngenerator: 2\nseed: 1\ngame: " + kind + "\n";
    const Listing listing = add_level("level.txt", text);
    REQUIRE(listing.error == "");
    enter();
    go(go::Edit{listing.path});
    REQUIRE(scene() == "Workshop");
    CHECK(shows("Test"));
    press("F5");
    REQUIRE(scene() == "Draft");
    CHECK(shows("Workshop"));
    press("F5");
    CHECK(scene() == "Workshop");
}

} // namespace
} // namespace wonderland::test
