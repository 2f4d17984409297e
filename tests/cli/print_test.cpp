#include "engine/base/text.hpp"
#include "files/level_file.hpp"
#include "files/print/book.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"
#include "support/temp_folder.hpp"

#include <algorithm>
#include <array>

namespace wonderland {
namespace {

namespace fs = std::filesystem;
using test::run_command;

constexpr std::string_view small_level = "grid:\n3452\n8189\n1007\n\nfind:\n345\n007\n";

bool holds(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

struct Word {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
};

/// A scratch folder with one PDF, which Poppler's tools read back.
class Printing : public test::TempFolder {
public:
    [[nodiscard]] std::string pdf() const { return (path() / "out.pdf").string(); }

    [[nodiscard]] test::CommandResult print(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), {"print", "-o", pdf()});
        return run_command(std::move(arguments));
    }

    [[nodiscard]] std::string generate(int count, std::vector<std::string> options) const {
        const std::string folder = (path() / "levels").string();
        options.insert(options.begin(), {"generate", "numbers-search", "--seed", "print", "--count",
                                         std::to_string(count), "--out", folder});
        REQUIRE(run_command(options).status == 0);
        return folder;
    }

    [[nodiscard]] std::string tool(std::string_view command, std::string_view after = "") const {
        const auto output = path() / "output";
        const auto line = fmt::format("{} '{}' {} >'{}'", command, pdf(), after, output.string());
        REQUIRE(std::system(line.c_str()) == 0);
        return test::read_bytes(output);
    }

    [[nodiscard]] std::string text() const { return tool("pdftotext -layout", "-"); }
    [[nodiscard]] std::string page(int number) const {
        return tool(fmt::format("pdftotext -layout -f {0} -l {0}", number), "-");
    }
    [[nodiscard]] int pages() const {
        const std::string info = tool("pdfinfo");
        return std::stoi(info.substr(info.find("Pages:") + 6));
    }

    [[nodiscard]] std::vector<std::vector<Word>> words_by_page() const {
        std::vector<std::vector<Word>> pages;
        const std::string boxes = tool("pdftotext -bbox", "-");
        for (const std::string_view line : split_lines(boxes)) {
            if (holds(line, "<page ")) {
                pages.emplace_back();
            } else if (holds(line, "<word ")) {
                const auto parts = split(line, "\"");
                const auto at = [&](int index) { return std::stod(std::string(parts[index])); };
                pages.back().push_back({at(1), at(3), at(5), at(7)});
            }
        }
        return pages;
    }

    /// The words that stray into an A4 page's margins or onto another word.
    [[nodiscard]] int misplaced_words() const {
        constexpr double graze = 1.5;
        int count = 0;
        for (const auto& words : words_by_page()) {
            for (auto word = words.begin(); word != words.end(); ++word) {
                const bool strays =
                    word->left < 40 || word->right > 556 || word->top < 38 || word->bottom > 812;
                const bool collides = std::any_of(words.begin(), word, [&](const Word& other) {
                    return word->left + graze < other.right && other.left + graze < word->right &&
                           word->top + graze < other.bottom && other.top + graze < word->bottom;
                });
                count += strays || collides ? 1 : 0;
            }
        }
        return count;
    }
};

TEST_CASE("a search on paper shows clues, keeps holes, and rings its answers") {
    Diagnostics diagnostics;
    const auto level =
        read_level("directions: right down\nsecret: 89\ngrid:\n1 4 4\n8 . 2\n9 5 7\n\n"
                   "find:\n144 = 12 × 12\n427\n",
                   diagnostics, Strictness::playable);
    REQUIRE(level);
    const auto [puzzle, answer, kind, example] = *level->puzzle->paper();

    CHECK(holds(puzzle.note, "They run right or down."));
    CHECK_FALSE(holds(puzzle.note, "89"));
    CHECK_FALSE(puzzle.cells[{1, 1}]);
    CHECK(puzzle.capsules.empty());
    REQUIRE(puzzle.items.size() == 2);
    CHECK(puzzle.items[0].text == "12 × 12\u00A0=");
    CHECK(puzzle.items[0].kind == SheetItem::Kind::to_answer);

    CHECK(
        std::ranges::is_permutation(answer.capsules, std::array{Line{{0, 0}, Direction::right, 3},
                                                                Line{{0, 2}, Direction::down, 3}}));
    CHECK(answer.cells[{1, 0}]->faint);
    CHECK_FALSE(answer.cells[{0, 0}]->faint);
    CHECK(answer.items.at(0).text == "12 × 12\u00A0= 144");
    CHECK(answer.note == "The secret: 89");
}

TEST_CASE_METHOD(Printing,
                 "a level prints as a sheet and an answer page that refer to each other") {
    const auto result = print({write("01-tiny-one.txt", small_level)});
    CHECK(result.status == 0);
    CHECK(result.err.empty());
    CHECK(holds(result.out, "1 puzzle on 2 pages"));
    for (const char* part : {"Tiny one", "345", "007", "Answer on page 2", "Page 1"}) {
        CHECK(holds(page(1), part));
    }
    CHECK(holds(page(2), "Puzzle on page 1"));
    CHECK(holds(tool("pdfinfo"), "(A4)"));
}

TEST_CASE_METHOD(Printing, "the PDF has no pictures, and all its fonts are embedded") {
    REQUIRE(print({write("a.txt", small_level)}).status == 0);
    constexpr std::size_t heading_lines = 2;
    CHECK(split(tool("pdfimages -list"), "\n").size() == heading_lines);
    const std::string listing = tool("pdffonts");
    const auto fonts = split(listing, "\n");
    REQUIRE(fonts.size() > heading_lines);
    for (const std::string_view font : std::span(fonts).subspan(heading_lines)) {
        CHECK(holds(font, "yes yes yes"));
    }
}

TEST_CASE_METHOD(Printing, "the options choose the paper, the puzzles on a page and the answers") {
    const std::string folder = generate(5, {"--difficulty", "easy"});
    for (const auto& [per_page, count] : {std::pair{"1", 5}, {"2", 3}, {"4", 2}}) {
        REQUIRE(print({folder, "--per-page", per_page, "--no-answers"}).status == 0);
        CHECK(pages() == count);
        CHECK_FALSE(holds(text(), "Answer"));
    }
    REQUIRE(print({folder, "--paper", "Letter"}).status == 0);
    CHECK(holds(tool("pdfinfo"), "(letter)"));
    CHECK(pages() == 7);
}

TEST_CASE_METHOD(Printing,
                 "a generated book has a cover, and each puzzle names its answer's page") {
    REQUIRE(print({generate(10, {}), "--title", "Rainy Days"}).status == 0);
    CHECK(pages() == 14);
    CHECK(holds(page(1), "Rainy Days"));
    CHECK(holds(page(1), "answers from page 12"));
    CHECK(holds(page(10), "Numbers Search 9"));
    CHECK(holds(page(10), "Answer on page 14"));
    CHECK(holds(page(14), "Answer 9"));
    CHECK(holds(page(14), "Page 14"));
}

TEST_CASE_METHOD(Printing, "large print sets nothing below 14 points") {
    const std::string folder = generate(1, {"--size", "18x18"});
    REQUIRE(print({folder, "--large-print"}).status == 0);
    for (const auto& words : words_by_page()) {
        CHECK(std::ranges::all_of(words, [](Word word) { return word.bottom - word.top >= 14; }));
    }
    CHECK(misplaced_words() == 0);
    CHECK(print({folder, "--large-print", "--per-page", "4"}).status == 2);
}

TEST_CASE_METHOD(Printing, "titles print as they were typed") {
    const std::string title = GENERATE("100%s {0} %n", "<b>Tom & Jerry</b>", "\"It's\" (a\\b",
                                       "Числа και γράμματα", "a->b");
    CAPTURE(title);
    const auto level = write("a.txt", fmt::format("title: {}\n{}", title, small_level));
    REQUIRE(print({level, "--title", title}).status == 0);
    CHECK(holds(tool("pdfinfo"), title));
    CHECK(holds(page(2), title));
    CHECK(holds(page(3), title));
}

TEST_CASE_METHOD(Printing, "a character that no font has gets a warning") {
    const auto result = print({write("a.txt", fmt::format("title: \U0003AAAA\n{}", small_level))});
    CHECK(result.status == 0);
    CHECK(holds(result.err, "a.txt:1:1: warning: some characters will print as boxes"));
}

TEST_CASE_METHOD(Printing, "no word of a shipped pack leaves the margins or lands on another") {
    const char* per_page = GENERATE("1", "2", "4");
    const char* pack = GENERATE("numbers-search/4-fortune-teller", "word-search");
    CAPTURE(per_page, pack);
    REQUIRE(print({(test::source_path("levels") / pack).string(), "--per-page", per_page}).status ==
            0);
    CHECK(misplaced_words() == 0);
}

TEST_CASE_METHOD(Printing, "long titles, long clues and long numbers wrap or stretch to fit") {
    const std::string words = join(std::vector<std::string>(40, "roundabout"), " ");
    const auto level =
        write("a.txt", fmt::format("title: {0} finis\ngrid:\n9223372036854775807 -5\n12 1000000\n\n"
                                   "find:\n12 1000000 = {0} omega\n9223372036854775807 -5 = {1}\n",
                                   words, std::string(150, 'W')));
    REQUIRE(print({level, "--per-page", "4", "--no-answers", "--title", words}).status == 0);
    for (const char* part : {"finis", "omega", "9223372036854775807"}) {
        CHECK(holds(text(), part));
    }
    CHECK(misplaced_words() == 0);
}

TEST_CASE_METHOD(Printing, "a list too long for its page goes on to the next, losing nothing") {
    const std::string folder =
        generate(1, {"--size", "36x36", "--targets", "120", "--length", "7"});
    REQUIRE(print({folder}).status == 0);
    CHECK(holds(page(1), "more on the next page"));
    CHECK(holds(page(2), "Puzzle 1, continued"));
    CHECK(holds(page(1), "Answer on page 3"));
    const std::string printed = text();
    const auto file = load_level(fs::directory_iterator(folder)->path(), Strictness::playable);
    const auto paper = file.level->puzzle->paper();
    for (const SheetItem& item : paper->puzzle.items) {
        CHECK(holds(printed, item.text));
    }
    CHECK(misplaced_words() == 0);
}

TEST_CASE_METHOD(Printing, "a grid too fine for its share of a page gets more, with a warning") {
    const auto result =
        print({generate(2, {"--size", "30x30"}), "--per-page", "4", "--no-answers"});
    CHECK(result.status == 0);
    CHECK(holds(result.err, "warning: this puzzle takes a whole page"));
    CHECK(pages() == 2);
}

TEST_CASE_METHOD(Printing, "what can't be printed readably is refused, with the cause") {
    const auto refusal = [&](std::vector<std::string> arguments) {
        const auto result = print(std::move(arguments));
        CHECK(result.status == 1);
        CHECK_FALSE(fs::exists(pdf()));
        return result.err;
    };
    const std::string endless(5000, 'W');
    CHECK(holds(refusal({generate(1, {"--size", "80x80"})}),
                "001.txt:1:1: error: a page can't hold this 80x80 grid"));
    CHECK(holds(refusal({write("a.txt", fmt::format("title: {}\n{}", endless, small_level))}),
                "leave no room for the grid"));
    CHECK(holds(refusal({write("b.txt", fmt::format("{}818 = {}\n", small_level, endless))}),
                "is longer than a page"));
    CHECK(holds(refusal({write("c.txt", small_level), "--title", endless}),
                "too long for its cover"));
}

TEST_CASE_METHOD(Printing, "every broken level is reported, and an older PDF is left alone") {
    write("out.pdf", "%PDF older");
    write("pack/1.txt", fmt::format("{}999\n", small_level));
    write("pack/2.txt", small_level);
    const auto result = print({(path() / "pack").string(), (path() / "absent.txt").string()});
    CHECK(result.status == 1);
    CHECK(holds(result.err, "1.txt:9:1: error: '999' is not in the grid"));
    CHECK(holds(result.err, "absent.txt:1:1: error:"));
    CHECK(test::read_bytes(pdf()) == "%PDF older");
}

TEST_CASE_METHOD(Printing, "a file that is no PDF is never replaced by one") {
    write("out.pdf", "my notes");
    const auto result = print({write("level.txt", small_level)});
    CHECK(result.status == 1);
    CHECK(holds(result.err, "is not a PDF"));
    CHECK(test::read_bytes(pdf()) == "my notes");
}

TEST_CASE_METHOD(Printing, "Memory Trail is an error when named, and skipped in a folder") {
    const auto trail = write("pack/1.txt", "trail: 1 2 3\n");
    const std::string folder = (path() / "pack").string();
    const auto named = print({trail});
    CHECK(named.status == 1);
    CHECK(holds(named.err, "error: Memory Trail has no paper form"));
    CHECK(holds(print({folder}).err, "there is nothing to print"));

    write("pack/2.txt", small_level);
    const auto met = print({folder});
    CHECK(met.status == 0);
    CHECK(holds(met.err, "1.txt: note: skipped"));
    CHECK(holds(met.out, "1 puzzle"));
}

TEST_CASE_METHOD(Printing, "the PDF never replaces an input or a folder") {
    const auto level = write("pack/1.txt", small_level);
    const auto pack_file = write("pack/pack.txt", "title: Mine\n");
    const std::string folder = (path() / "pack").string();
    for (const std::string& out : {level, pack_file, folder + "/../pack/1.txt", folder}) {
        CHECK(run_command({"print", folder, "-o", out}).status == 1);
    }
    CHECK(test::read_bytes(level) == small_level);
    CHECK(test::read_bytes(pack_file) == "title: Mine\n");
}

TEST_CASE_METHOD(Printing, "a terminal is shown a progress bar, which is wiped at the end") {
    std::istringstream in;
    std::ostringstream out;
    std::ostringstream err;
    const Exit status = run_command_line({"print", write("a.txt", small_level), "-o", pdf()},
                                         {in, out, err, Colors::off, true});
    CHECK(status == Exit::success);
    CHECK(holds(err.str(), "#] 2/2"));
    CHECK(err.str().ends_with("\r\x1b[K"));
}

} // namespace
} // namespace wonderland
