#include "engine/base/language.hpp"
#include "engine/base/text.hpp"
#include "engine/format/number_list.hpp"
#include "engine/games/search/editing.hpp"
#include "engine/games/search/target_text.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"

#include <algorithm>

using namespace wonderland;
using namespace wonderland::test;

namespace {

using Texts = std::vector<std::string>;

std::string list_of(std::string_view text) {
    Texts lines;
    std::ranges::transform(puzzle_of<SearchPuzzle>(text).targets, std::back_inserter(lines),
                           write_target);
    return join(lines, "; ");
}

} // namespace

TEST_CASE("a word takes the spelling that the grid has for it") {
    const auto [text, list] = GENERATE(table<std::string, std::string>({
        {"grid: STRASSE\nfind: Straße", "STRASSE"},
        {"grid: STRAßE\nfind: Straße", "STRAẞE"},
        {"grid: MUELLER.OEUF\nfind: Müller, œuf", "MUELLER; OEUF"},
        {"grid: ΜΗΛΟ.ΟΔΟΣ\nfind: μήλο, οδός", "ΜΗΛΟ; ΟΔΟΣ"},
        {"grid: AÑO.ANO\nfind: año, ano", "AÑO; ANO"},
        {"grid: PIÑON\nfind: piñón", "PIÑON"},
        {"grid: KIR.KİR\nfind: kir, kır", "KİR; KIR"},
        {"grid: İZMİR\nfind: Izmir", "İZMİR"},
        {"language: tr\ngrid: kir.kır\nfind: kir, kır", "KİR; KIR"},
        {"grid: ETE.CREPE\nfind: crêpe\nsecret: été", "CREPE"},
    }));
    CAPTURE(text);
    CHECK(list_of(text) == list);
    CHECK(problems_of(text) == "");
}

TEST_CASE("a letter that the grid has is a letter of its own") {
    CHECK_THAT(problems_of("grid: NIÑO.PINA\nfind: piña"), mentions("'PIÑA' is not in the grid"));
}

TEST_CASE("a word that the grid spells plainly can be taken off the list in the workshop") {
    const std::string text = "grid: CREPE.OWL\nfind:\ncrêpe\nowl\n";
    const Line crepe{{0, 0}, Direction::right, 5};
    CHECK(list_of(with_target_toggled(text, sketch_of(text).value(), crepe).value()) == "OWL");
}

TEST_CASE("a language gives a generated grid its capitals") {
    CHECK(list_of("language: tr\nfind: deniz, ılık") == "DENİZ; ILIK");
    CHECK(list_of("language: el\nfind: μήλο") == "ΜΗΛΟ");
    CHECK(list_of("language: de-AT\nfind: Straße, Bär") == "STRASSE; BÄR");
    CHECK(list_of("find: deniz, μήλο") == "DENIZ; ΜΉΛΟ");
    CHECK_THAT(problems_of("language: turkish\nfind: deniz"), mentions("not a language's tag"));
}

// Seeds' boards depend on these, so a change in the library's data must not pass unseen.
TEST_CASE("a language's alphabet fills its grids") {
    const auto [language, letters] = GENERATE(table<std::string, std::string>({
        {"en", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"},
        {"es", "ABCDEFGHIJKLMNOPQRSTUVWXYZÑ"},
        {"tr", "ABCDEFGHIJKLMNOPRSTUVYZÇÖÜİŞ"},
        {"el", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"},
    }));
    CHECK(join(alphabet_of(language), "") == letters);
    const auto puzzle = puzzle_of<SearchPuzzle>(fmt::format(
        "language: {}\nsize: 30\nfind: {}", language, language == "el" ? "γάτα" : "kedi"));
    for (const auto& symbol : puzzle.board) {
        REQUIRE_THAT(letters, mentions(spell(*symbol, Alphabet::letters)));
    }
}

TEST_CASE("easy words run from the right in Arabic and Hebrew, and numbers never do") {
    using enum Direction;
    const auto directions = [](const std::string& text) {
        return puzzle_of<SearchPuzzle>("difficulty: easy\n" + text).twists.directions;
    };
    CHECK(directions("language: ar\nfind: قمر") == std::vector{left, down});
    CHECK(directions("language: he\nfind: שלום") == std::vector{left, down});
    CHECK(directions("language: ar\nfind: 123") == std::vector{right, down});
    CHECK(directions("language: tr\nfind: deniz") == std::vector{right, down});
}

TEST_CASE("a level keeps its language when it is written, and its id when one is added") {
    const std::string text = "grid: OWL\nfind: owl\n";
    CHECK(level_of(write_level(level_of("language: en\n" + text))).language == "en");
    CHECK(content_id(level_of("language: en\n" + text)) == content_id(level_of(text)));
}

TEST_CASE("words may hold digits, but a number is no word") {
    CHECK(list_of("find: H2O, mp3, R2D2") == "H2O; MP3; R2D2");
    CHECK(level_of("find: B52").game->id == "word-search");
    CHECK_THAT(problems_of("find: walnut, 12"), mentions("'12' is a number in a list of words"));
}

TEST_CASE("numbers are read as people type them") {
    const auto [find, list] = GENERATE(table<std::string, std::string>({
        {"50-8 = 42", "42 = 50-8"},
        {"90 – 15 = 75\n84 : 2 = 42", "75 = 90 – 15; 42 = 84 : 2"},
        {"56 = 7 x 8", "56 = 7 x 8"},
        {"1,000 + 250 = 1,250", "1,250 = 1,000 + 250"},
        {"15 = 1,5 × 10", "15 = 1,5 × 10"},
        {"1225 = 12/25", "1225 = 12/25"},
        {"555-0199 = Home", "5550199 = Home"},
        {"26 -7 = 19\n4 63", "26 -7 = 19; 4 63"},
        {"1,250, 3,400", "1,250; 3,400"},
        {"−12 5", "-12 5"},
        {"100 200", "100 200"},
    }));
    CAPTURE(find);
    const std::string text = (find.starts_with("26") ? "cells: -9..99\nfind:\n" : "find:\n") + find;
    CHECK(list_of(text) == list);
    CHECK(problems_of(text) == "");
}

TEST_CASE("a space between thousands is read as one, with a warning") {
    const std::string text = "find:\n144\n1 250\n12\u202F500\n125 500";
    CHECK(list_of(text) == "144; 1250; 12500; 125500");
    CHECK_THAT(problems_of(text), mentions("3:1: warning: '1 250' is read as the number 1250"));
}

TEST_CASE("a wrong sum, or a number in doubt, is reported") {
    const auto [find, problem] = GENERATE(table<std::string, std::string>({
        {"145 = 12 × 12", "error: '12 × 12' is 144, not 145"},
        {"50-8 = 43", "error: '50-8' is 42, not 43"},
        {"4 = 1,5 × 2,5", "error: '1,5 × 2,5' is 3,75, not 4"},
        {"2001 = 9/11", "warning: '9/11' is a fraction, not 2001"},
        {"10 = 5 ÷ 0", "warning: '5 ÷ 0' divides by zero"},
        {"50-8 = ?", "write '50-8 = 42'"},
        {"144\n-12", "warning: '-12' makes this a board of wide cells, on which '144' is one cell"},
    }));
    CHECK_THAT(problems_of("find:\n" + find), mentions(problem));
}

TEST_CASE("a line of targets is cut at the commas that are not inside a number") {
    CHECK(unfold_list("042,7719,31415") == Texts{"042", "7719", "31415"});
    CHECK(unfold_list("63,36,144") == Texts{"63", "36", "144"});
    CHECK(unfold_list("1,2,3") == Texts{"1", "2", "3"});
    CHECK(unfold_list("1,250, 3,400") == Texts{"1,250", "3,400"});
    CHECK(unfold_list("1,250,3,400") == Texts{"1,250", "3,400"});
    CHECK(unfold_list("56=7x8,42=6x7") == Texts{"56=7x8", "42=6x7"});
    CHECK(unfold_list("3,75 = 1,5 × 2,5") == Texts{"3,75 = 1,5 × 2,5"});
}
