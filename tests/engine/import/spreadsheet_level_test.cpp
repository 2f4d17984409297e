#include "engine/import/import.hpp"
#include "support/catch.hpp"
#include "support/level_text.hpp"

namespace wonderland::test {
namespace {

std::string as_read(std::string_view text) {
    Diagnostics diagnostics;
    const auto level = read_any_level(text, diagnostics);
    return level ? write_level(*level) : render(diagnostics, "level", text);
}

TEST_CASE("a level of any game reads the same after a spreadsheet has saved it") {
    const auto [saved, meant] = GENERATE(table<const char*, const char*>({
        {"game: zero-hunt,,\n\"title: Plus, Minus\",,\ngrid:,,\n4,-7,3\n8,9,-5\n",
         "game: zero-hunt\ntitle: Plus, Minus\ngrid:\n4 -7 3\n8 9 -5"},
        {"game: latin-square\ngrid:\n3,2,,\n2,4,1,\n,,,\n,1,,2\n",
         "game: latin-square\ngrid:\n32..\n241.\n....\n.1.2"},
        {"game: knights-tour;;;;\r\ngrid:;;;;\r\n1;;;10;\r\n;;;;\r\n;;;;\r\n;;;;\r\ntitle: "
         "Hop;;;;\r\n",
         "game: knights-tour\ntitle: Hop\ngrid:\n1 . . 10\n. . . .\n. . . ."},
        {"game: color-drop\nmoves: 2\ngrid:\nR,,G\nG,,R\nR,,G\n",
         "game: color-drop\nmoves: 2\ngrid:\nR.G\nG.R\nR.G"},
        {"game: four-colors\ngrid:\n\tG\tB\nR\t\tY\nB\tY\t\n",
         "game: four-colors\ngrid:\n.GB\nR.Y\nBY."},
        {"game: zero-hunt\ngrid:\n\t4\t\t-4\n\t1\t\t2\n", "game: zero-hunt\ngrid:\n4 -4\n1 2"},
        {"game: fifteen,\nopponent: hard,\n", "game: fifteen\nopponent: hard"},
    }));
    CAPTURE(saved);
    CHECK(as_read(saved) == write_level(level_of(meant)));
}

TEST_CASE("a size above another game's rows is passed over if it is true") {
    const std::string rows = "2 0 4 1\n0 1 2 0\n1 2 0 4\n3 4 1 0\n";
    const std::string meant = write_level(level_of("game: latin-square\ngrid:\n" + rows));
    for (const char* size : {"4\n", "4 4\n", "4x4\n", "4\n\n"}) {
        CHECK(as_read(fmt::format("game: latin-square\ngrid:\n{}{}", size, rows)) == meant);
    }
    CHECK(as_read("game: latin-square,,,\ngrid:,,,\n4,,,\n2,,4,1\n,1,2,\n1,2,,4\n3,4,1,\n") ==
          meant);
    CHECK(as_read("game: latin-square\ngrid:\n5\n" + rows).starts_with("level:3:2: error:"));
}

TEST_CASE("an empty cell in a game that has no blanks is an error, and shifts nothing") {
    CHECK(as_read("game: zero-hunt\ngrid:\n5,,-5\n,3,4\n1,2,\n").starts_with("level:3:3: error:"));
}

TEST_CASE("Category Clash reads a range of letters however it is written") {
    const auto with = [](std::string_view letters) {
        return as_read(fmt::format("game: category-clash\nletters: {}\n", letters));
    };
    for (const char* range : {"A-F", "a..f", "A to F", "A - F"}) {
        CHECK(with(range) == with("A B C D E F"));
    }
    CHECK(with("all") == with("A-Z"));
}

} // namespace
} // namespace wonderland::test
