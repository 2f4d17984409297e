#include "app/listener.hpp"
#include "support/mentions.hpp"

#include <algorithm>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;
using Catch::Matchers::StartsWith;

constexpr std::string_view small_search =
    "title: Small\ndirections: right down\ngrid:\n1 2 3\n4 5 6\n7 8 9\nfind:\n123\n369\n";

TEST_CASE_METHOD(Park, "Nothing is put into words until the key that reads the screen is pressed") {
    open();
    press("Tab");
    compose();
    CHECK(stage().take_utterances().empty());

    press("F4");
    CHECK(preferences().speaks);
    CHECK(shows("Speech is on"));
    const auto said = stage().take_utterances();
    REQUIRE(said.size() == 1);
    CHECK_THAT(said.front().text, StartsWith("Ticket booth.") && mentions("Tab: Next."));

    open();
    CHECK(preferences().speaks);
}

TEST_CASE_METHOD(Park, "Speech that is on stays on for a player who signs in") {
    enter();
    preferences().relaxed = true;
    compose();
    open();
    press("F4");
    go(go::Hub{player()});
    CHECK(preferences().relaxed);
    CHECK(preferences().speaks);
}

TEST_CASE_METHOD(Park, "Each control of a form says its name, its kind and its value") {
    enter();
    go(go::Settings{});
    Listener ear(*this);
    CHECK_THAT(ear.hear(), StartsWith("Settings. Look, tab, 1 of 4."));
    CHECK(ear.press("Down") == "Text size, selector, 100%.");
    CHECK(ear.press("Right") == "Text size, selector, 110%.");
    CHECK(ear.seek("motion") == "Reduce motion, checkbox, off.");
    CHECK(ear.press("Space") == "Reduce motion, checkbox, on.");
    CHECK(ear.seek("Done") == "Done, button.");
    ear.press("Tab");
    ear.press("Right");
    ear.seek("Speak the screen, checkbox, off.");
    ear.press("Space");
    CHECK(preferences().speaks);
}

TEST_CASE_METHOD(Park, "A screen on which only the clock runs says nothing more") {
    play(small_search);
    Listener ear(*this);
    CHECK_THAT(ear.hear(), StartsWith("Small. 2 of 2 left. Find: 1 2 3; 3 6 9.") &&
                               mentions("Runs right, down.") && mentions("Row 1, column 1: 1."));
    for (int second = 0; second < 30; ++second) {
        let_play_run(1s);
        CHECK(ear.hear().empty());
    }
}

TEST_CASE_METHOD(Park, "A search says its lines, the selection, each miss, and a hint") {
    play(small_search);
    Listener ear(*this);
    ear.hear();
    CHECK(ear.press("Down") == "Row 2, column 1: 4.");
    CHECK(ear.press("F8") == "Row 2: 4, 5, 6.");
    CHECK(ear.press("shift+F8") == "Column 1: 1, 4, 7.");
    for (int time = 0; time < 2; ++time) {
        ear.go_to({1, 0});
        ear.press("Space");
        CHECK(ear.press("Right") == "Row 2, column 2: 5. Selected 4 5.");
        CHECK_THAT(ear.press("Space"), StartsWith("Miss: 4 5."));
    }
    CHECK_THAT(ear.press("Tab"), mentions("1 2 3 could start at row 1, column 1."));
    CHECK_THAT(ear.press("H"), mentions("Marked: rows 1 to 2, columns 1 to 2."));
    ear.press("H");
    CHECK_THAT(ear.press("H"), mentions("it runs right. The ringed cell is row 1, column 1."));
}

TEST_CASE_METHOD(Park, "A pause reads out nothing of the board") {
    play(small_search);
    Listener ear(*this);
    ear.hear();
    CHECK_THAT(ear.press("Escape"), StartsWith("Paused.") && mentions("Resume, button."));
    CHECK(ear.press("F7") == "No board is showing.");
    CHECK_THAT(ear.press("F4"), !mentions("1 2 3") && !mentions("123"));
    CHECK_THAT(ear.press("Return"), mentions("Find: 1 2 3; 3 6 9."));
}

TEST_CASE_METHOD(Park, "A clue is said in place of its answer") {
    play("title: Clues\ngrid:\nC A T\nX Y Z\nD O G\nfind:\nCAT = It purrs\nDOG = It barks\n");
    Listener ear(*this);
    CHECK_THAT(ear.press("F4"), mentions("Find: It purrs; It barks.") && !mentions("CAT"));
}

TEST_CASE_METHOD(Park, "A flashed target is not said once it has gone") {
    play(std::string(small_search) + "flash: 1\n");
    Listener ear(*this);
    CHECK_THAT(ear.hear(), mentions("Find: 1 2 3.") && !mentions("3 6 9"));
    let_play_run(5s);
    CHECK_THAT(ear.press("F4"), !mentions("1 2 3") && !mentions("123"));
    CHECK_THAT(ear.press("F"), mentions("Find: 1 2 3."));
}

TEST_CASE_METHOD(Park, "Each stone waits its turn, repeats too, and a hidden one is not said") {
    play("game: memory-trail\nquestions: median\nrounds: 2\npace: 0.5\ntrails:\n71 71 82\n");
    Listener ear(*this);
    CHECK_THAT(ear.hear(), !mentions("71"));
    CHECK_THAT(ear.wait_for("text field"),
               StartsWith("First 71. Then 71. Then 82. What was the median?"));
    CHECK(std::ranges::count(ear.heard(), Urgency::at_once, &Utterance::urgency) == 0);
    CHECK(ear.press("F7") == "1 row, 3 columns. Row 1: hidden, hidden, hidden.");
    CHECK_THAT(ear.press("F4"), !mentions("71") && mentions("What was the median?"));
    CHECK(ear.heard().back().urgency == Urgency::at_once);
    ear.type("82");
    CHECK_THAT(ear.press("Return"), StartsWith("Wrong.") && mentions("2 lives"));
}

TEST_CASE_METHOD(Park, "A Latin square says whose a number is, its marks and its clashes") {
    play("game: latin-square\ngrid:\n3 2 . .\n2 4 1 .\n. . . 4\n4 . . 2\n");
    Listener ear(*this);
    CHECK_THAT(ear.hear(), mentions("Row 1, column 3: blank."));
    CHECK(ear.press("P") == "Pencil on.");
    ear.type("1");
    CHECK(ear.type("4") == "Row 1, column 3: blank, marks 1 4.");
    CHECK(ear.press("P") == "Pencil off.");
    CHECK_THAT(ear.type("2"),
               StartsWith("Clash.") && mentions("2 (clash), yours. Clashes with row 1, column 2."));
    CHECK(ear.press("F8") == "Row 1: 3, 2 (clash), 2 (clash), blank.");
    CHECK_THAT(ear.press("ctrl+Z"), StartsWith("Undone."));
    CHECK(ear.press("Left") == "Row 1, column 2: 2, given.");
    CHECK(ear.type("1") == "Givens can't change.");
}

TEST_CASE_METHOD(Park, "A Latin square's signs and cages are read with their cells") {
    const auto [variant, clue] =
        GENERATE(std::pair("unequal", R"((\((less|more) than (left|right|above|below)))"),
                 std::pair("cages", R"((\(cage \d+ (sum|product) \d+\)))"));
    play(fmt::format("game: latin-square\nvariant: {}\nsize: 4x4\nseed: 1\n", variant));
    Listener ear(*this);
    ear.hear();
    CHECK(matches_in(ear.press("F7"), clue).size() >= 2);
}

} // namespace
} // namespace wonderland::test
