#include "engine/base/digest.hpp"
#include "engine/base/text.hpp"
#include "files/book/book_maker.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"
#include "support/temp_folder.hpp"

#include <algorithm>
#include <ranges>
#include <set>

namespace wonderland {
namespace {

using test::run_command;

constexpr std::string_view squares = "section:\ngame: latin-square\nsize: 4\ncount: 14\n";

bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

std::string every_kind() {
    return test::read_bytes(test::source_path("tests/fixtures/books/v1.book"));
}

MadeBook plan(std::string recipe, const std::filesystem::path& path = "my.book") {
    BookMaker maker({path, std::move(recipe)}, BookMaker::Until::planned);
    while (!maker.step()) {
    }
    return maker.take();
}

/// The pages of a sound recipe, by their numbers.
class Printed {
public:
    explicit Printed(const std::string& recipe, const std::filesystem::path& path = "my.book")
        : made(plan(recipe, path)) {
        INFO(made.recipe.report());
        REQUIRE(made.interior);
        print::Surface surface(made.interior->recipe().options.paper);
        for (int number = 1; number <= made.interior->page_count(); ++number) {
            auto& writes = pages[number];
            for (const auto& operation : made.interior->draw(surface, number).operations) {
                if (const auto* write = std::get_if<print::Write>(&operation);
                    write != nullptr && !write->words.empty()) {
                    writes.push_back(*write);
                }
            }
        }
    }

    /// A line for each thing written, with a line break at both ends.
    [[nodiscard]] std::string text(int number) const {
        return "\n" + join(map_to_vector(pages.at(number), &print::Write::words), "\n") + "\n";
    }
    [[nodiscard]] std::string text() const {
        return join(map_to_vector(pages, [&](const auto& page) { return text(page.first); }), "");
    }

    MadeBook made;
    std::map<int, std::vector<print::Write>> pages;
};

/// The runs of three or more small letters, with any capital before them.
std::set<std::string> words_in(std::string_view text) {
    std::set<std::string> words;
    for (const std::string_view word : split(text, " \n.,:;()|{}'-")) {
        if (word.size() >= 3 &&
            std::ranges::all_of(word.substr(1), [](char c) { return c >= 'a' && c <= 'z'; })) {
            words.insert(ascii_lower(word));
        }
    }
    return words;
}

TEST_CASE("a book's contents and references name the right pages") {
    const Printed book(every_kind());
    CHECK(book.pages.size() % 2 == 0);
    CHECK(book.made.recipe.report().empty());
    CHECK(has(book.text(2), "Copyright © 2026 A. N. Other"));
    int entries = 0;
    int examples = 0;
    for (const int contents : {3, 4}) {
        const auto& lines = book.pages.at(contents);
        for (std::size_t at = 1; at + 1 < lines.size(); at += 2, ++entries) {
            const std::string& name = lines[at].words;
            const int page = std::stoi(lines[at + 1].words);
            const bool is_how_to = name.starts_with("How to play ");
            CHECK(has(book.text(page), "\n" + name.substr(is_how_to ? 12 : 0) + "\n"));
            CHECK((is_how_to || page % 2 == 1));
            examples += has(book.text(page), "\nSolution\n") ? 1 : 0;
        }
    }
    CHECK(entries == 1 + 17 + 17 + 1);
    CHECK(examples == 16); // Category Clash has its example in words.

    std::set<std::string> titles;
    for (const auto& [number, writes] : book.pages) {
        for (std::size_t at = 0; at < writes.size(); ++at) {
            if (writes[at].words.starts_with("Answer on page ")) {
                const std::string answers = book.text(std::stoi(writes[at].words.substr(15)));
                CHECK(has(answers, fmt::format("\nPage {}\n{}\n", number, writes[at + 1].words)));
                titles.insert(writes[at + 1].words);
            }
        }
    }
    CHECK(titles.size() == 28);
    CHECK(titles.contains("4. Gamma 2"));
}

TEST_CASE("margins are mirrored, and the gutter grows with the book") {
    CHECK(gutter_for(150) == 54);
    CHECK(gutter_for(151) == 63);
    CHECK(gutter_for(800) == 90);
    // It is the pages around the puzzles that take this one past 150.
    const Printed book("title: T\nsection:\ngame: numbers-search\ncount: 130\ndifficulty: easy\n");
    CHECK(book.made.interior->recipe().options.gutter == 63);
    CHECK(book.pages.at(7).front().x == 63);
    CHECK(book.pages.at(8).front().x == 36);
    CHECK(std::ranges::find(book.pages.at(8) | std::views::reverse, "8", &print::Write::words)->x ==
          36);
}

TEST_CASE("a recipe of format 1 keeps its puzzles, which rise in difficulty") {
    const MadeBook book = plan(every_kind());
    REQUIRE(book.interior);
    std::string cells;
    for (const Chapter& chapter : book.interior->chapters()) {
        for (const BookPuzzle& puzzle : chapter.puzzles) {
            for (const auto& cell : puzzle.paper.puzzle.cells) {
                cells += (cell ? cell->text + cell->corner : "") + ",";
            }
        }
    }
    CHECK(digest(cells) == "9c28061ae5def5888cdf163b592b8476");
    CHECK(map_to_vector(book.interior->chapters()[2].puzzles, [](const BookPuzzle& puzzle) {
              return puzzle.rating.difficulty;
          }) == std::vector{Difficulty::easy, Difficulty::medium, Difficulty::hard});
}

TEST_CASE("each worked example is the one that its steps were written for") {
    const Printed book(every_kind());
    std::string looks;
    for (const Chapter& chapter : book.made.interior->chapters()) {
        for (const auto& cell : chapter.examples.at(0).answer.cells) {
            looks += (cell ? cell->text + cell->corner : "") + ",";
        }
    }
    CHECK(digest(looks) == "ffb31c60156c3b757befb63b598cf07f");
    CHECK(has(book.text(), "\n1.\nTo find STAR, look at each S in the grid.\n"
                           "2.\nThe one in row 1, column 2 has T next to it.\n"));
    CHECK(has(book.text(), "\n1.\nRow 3 has 4, 3 and 1, so its blank is 2.\n"));
}

TEST_CASE("a section's answers share their pages evenly, and their grids are one size") {
    const std::string game =
        GENERATE("zero-hunt", "numbers-search", "numbers-search\nriddles: yes");
    CAPTURE(game);
    const Printed book(
        fmt::format("title: T\nsection:\ncount: 8\ndifficulty: easy..hard\ngame: {}\n", game));
    const Interior& interior = *book.made.interior;
    print::Surface surface(interior.recipe().options.paper);
    std::vector<double> heights;
    std::set<int> on_a_page;
    for (int number = interior.page_count(); !has(book.text(number), "\nAnswer on page");
         --number) {
        const int before = count_of(heights);
        for (const auto& operation : interior.draw(surface, number).operations) {
            // A frame is the only black line with a piece for each cell at the edge.
            const auto* stroke = std::get_if<print::Stroke>(&operation);
            if (stroke != nullptr && stroke->gray == 0 && stroke->paths.size() > 8) {
                const auto [top, bottom] = std::ranges::minmax(map_to_vector(
                    stroke->paths, [](const print::Path& side) { return side.arcs.front().y; }));
                heights.push_back(bottom - top);
            }
        }
        on_a_page.insert(count_of(heights) - before);
    }
    REQUIRE(heights.size() == 8);
    CHECK(std::ranges::max(heights) - std::ranges::min(heights) < 2);
    on_a_page.erase(0);
    CHECK(on_a_page.size() == 1);
}

TEST_CASE("a book in another language has every phrase, and no English") {
    const std::string language = GENERATE("fr", "de", "es");
    const auto& phrases = shipped_words(language)->phrases();
    const auto& english = english_words().phrases();
    REQUIRE(phrases.size() == english.size());
    std::string own = "Zig Zag Other Quill Lorem ipsum dolor sit amet Alpha Beta Gamma ";
    for (const auto& [key, phrase] : english) {
        INFO(key);
        REQUIRE(phrases.contains(key));
        CHECK(has(phrase, "{1}") == has(phrases.at(key), "{1}"));
        CHECK(has(phrase, "{2}") == has(phrases.at(key), "{2}"));
        // French shares a few words with English, such as "page" and "rectangles".
        CHECK((phrase != phrases.at(key) || words_in(phrase).size() <= 2));
        own += phrases.at(key) + " ";
    }
    const Printed book(fmt::format("language: {}\n{}", language, every_kind()));
    const auto allowed = words_in(own);
    for (const std::string& word : words_in(book.text())) {
        INFO(word);
        CHECK(allowed.contains(word));
    }
    CHECK_FALSE(has(book.text(), "% of"));
}

TEST_CASE("built-in English words are not put in a French book silently") {
    CHECK(has(plan("title: T\nlanguage: fr\nsection:\ngame: word-search\n").recipe.report(),
              "my.book:3:1: warning: the built-in words are English"));
}

TEST_CASE("an author's words replace ours, from the recipe or from a table") {
    const test::TempFolder folder;
    std::ignore = folder.write("it.txt", "contents: Indice\n");
    const Printed book(
        fmt::format("title: T\nlanguage: it\nwords:\nit.txt\npuzzle = Gioco {{1}}\n{}", squares),
        folder.path() / "my.book");
    CHECK(has(book.text(3), "Indice"));
    CHECK(has(book.text(7), "\nGioco 1\n"));
}

TEST_CASE("a folder's levels are printed once each, under titles of their own") {
    const test::TempFolder folder;
    std::ignore = folder.write("set/1.txt", "title: Pond\nfind: 123\n");
    std::ignore = folder.write("set/2.txt", "title: Copy\nfind: 123\n");
    std::ignore = folder.write("set/3.txt", "title: Pond\nfind: 456\n");
    std::ignore = folder.write("set/4.txt", "title: Numbers Search 1\nfind: 789\n");
    const Printed book("title: T\nsection:\nfolder: set\n", folder.path() / "my.book");
    for (const char* title : {"\n1. Pond\n", "\n2. Pond 2\n", "\nPuzzle 3\n"}) {
        CHECK(has(book.text(), title));
    }
    CHECK(has(book.made.recipe.report(), "2.txt:1: left out, because the book has this puzzle"));
}

TEST_CASE("a recipe gives the same bytes every time, with our name only if it asks") {
    const test::TempFolder folder;
    const std::string pdf = (folder.path() / "out.pdf").string();
    const auto print = [&](std::string_view head) {
        const auto recipe = folder.write("my.book", fmt::format("{}{}", head, squares));
        REQUIRE(run_command({"print", recipe, "-o", pdf}).status == 0);
        return test::read_bytes(pdf);
    };
    const std::string first = print("title: T\n");
    CHECK((first == print("\xEF\xBB\xBFTitle:  T \r\n")));
    CHECK_FALSE(has(first, "Wonderland"));
    CHECK_FALSE(has(Printed(every_kind()).text(), "Wonderland"));
    CHECK(has(Printed(fmt::format("title: T\ncredit: yes\n{}", squares)).text(2), "Wonderland"));
}

TEST_CASE("a bad recipe gets its line and cause, and leaves an older PDF as it was") {
    const auto [text, complaint] = GENERATE(table<std::string, std::string>({
        {"title: T\n", "1:1: error: this book has no puzzles"},
        {"Mine\ntitle: T\n", "1:1: error: this line belongs to no setting: start it with"},
        {"format: 2\n", "1:1: error: this recipe needs format 2"},
        {"title: T\nautor: Me\n", "2:1: error: 'autor'"},
        {"title: T\npaper: big\n", "2:8: error: "},
        {"title: T\nlanguage: it\n", "2:1: error: there are no printed words in 'it'"},
        {"title: T\nwords:\npuzle = X\n", "3:1: error: no printed phrase is called 'puzle'"},
        {"title: T\nwords:\npuzzle = {2}\n", "3:1: error: nothing fills {2}"},
        {"title: T\nsection: A\n", "2:1: error: this section needs 'game:'"},
        {"title: T\nsection:\ngame: rush\n",
         "3:7: error: Rush has no paper form: choose numbers-search, word-search, zero-hunt"},
        {"title: T\nsection:\ngame: night\n", "3:7: error: A Night at the Fair has no paper form"},
        {"title: T\nsection:\ngame: sudoku\n",
         "3:7: error: 'game' can't be 'sudoku': choose numbers-search, word-search, zero-hunt"},
        {"title: T\nsection:\ngame: sums\n", "3:7: error: for sums, put a topic in place"},
        {"title: T\ngame: fifteen\n", "2:1: error: 'game' belongs to a section"},
        {"title: T\nsection:\ngame: fifteen\ndifficulty: hard..easy\n", "4:13: error: "},
        {"title: T\nsection:\ngame: latin-square\nvariant: cage\n", "4:10: error: "},
        {"title: T\nsection:\nfolder: absent\n", "3:9: error: "},
        {"title: T\nsection:\ngame: numbers-search\ngrid: 123\nfind: 123\n",
         "2:1: error: these settings gave only 1 different puzzle"},
        {"title: T\nsection:\ngame: numbers-search\nsize: 60\ncount: 1\n",
         "2:1: error: 'Puzzle 1': a page can't hold"},
    }));
    const test::TempFolder folder;
    const std::string pdf = folder.write("out.pdf", "%PDF older");
    const auto result = run_command({"print", folder.write("my.book", text), "-o", pdf});
    INFO(result.err);
    CHECK(result.status == 1);
    CHECK(has(result.err, "my.book:" + complaint));
    CHECK(test::read_bytes(pdf) == "%PDF older");
}

TEST_CASE("plain printing goes by a level's language, unless it is told another") {
    Diagnostics diagnostics;
    const Level level = read_level("language: de-AT\nfind: 123\n", diagnostics).value();
    CHECK(PrintOptions{}.words_for(level.language).say("answers") == "Lösungen");
    CHECK(PrintOptions{}.words_for("tr").say("answers") == "Answers");

    const test::TempFolder folder;
    const std::string pdf = (folder.path() / "out.pdf").string();
    const std::string file = folder.write("a.txt", write_level(level));
    const auto printed = [&](std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {"print", file, "-o", pdf, "--title", "T"});
        REQUIRE(run_command(arguments).status == 0);
        REQUIRE(std::system(fmt::format("pdftotext '{}'", pdf).c_str()) == 0);
        return test::read_bytes(folder.path() / "out.txt");
    };
    CHECK(has(printed({}), "Lösung auf Seite 3"));
    CHECK_FALSE(has(printed({}), "Wonderland"));
    CHECK(has(printed({"--language", "fr", "--credit"}), "Réalisé avec Wacky Wonderland"));
    CHECK(has(printed({"--words", folder.write("own.txt", "page: Folio {1}\n")}), "Folio 2"));
}

TEST_CASE("the example recipe makes a book with no warning") {
    const MadeBook book = plan(test::read_bytes(test::source_path("assets/books/example.book")));
    CHECK(book.recipe.report().empty());
    REQUIRE(book.interior);
    CHECK(book.interior->summary().starts_with("60 puzzles"));
}

} // namespace
} // namespace wonderland
