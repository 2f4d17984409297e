#include "engine/base/text.hpp"
#include "engine/import/name_list.hpp"
#include "engine/level/class_set.hpp"
#include "files/print/outputs.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"
#include "support/mentions.hpp"
#include "support/temp_folder.hpp"

#include <set>

namespace wonderland::test {
namespace {

namespace fs = std::filesystem;
using Names = std::vector<std::string>;

constexpr std::string_view pets = "cat\ndog\nrabbit\nHAMSTER\nLondon\n";
constexpr std::string_view written_grid = "grid:\n3452\n8189\n1007\n6613\n\nfind:\n345\n007\n";

Names names_in(std::string_view text) {
    Diagnostics diagnostics;
    return read_names(text, diagnostics);
}

std::vector<Handout> deal(std::string_view text, int copies, const std::string& seed = "") {
    return deal_class_set({{read_original(text).value()}, {}, copies, seed}).value();
}

Names ids_of(const std::vector<Handout>& handouts) {
    return map_to_vector(handouts, [](const Handout& one) { return content_id(one.level); });
}

/// A scratch folder for sheets and their keys.
struct Classroom : TempFolder {
    std::string sheets = (path() / "sheets.pdf").string();
    std::string keys = (path() / "keys.pdf").string();

    [[nodiscard]] CommandResult print(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), {"print", "-o", sheets, "--answers-out", keys});
        return run_command(std::move(arguments));
    }

    /// The text of each page, as Poppler reads it.
    [[nodiscard]] Names pages_of(const std::string& pdf) const {
        const auto output = path() / "output";
        REQUIRE(std::system(
                    fmt::format("pdftotext -layout '{}' '{}'", pdf, output.string()).c_str()) == 0);
        const std::string text = read_bytes(output);
        const auto pages = split(text, "\f");
        return {pages.begin(), pages.end()};
    }
};

TEST_CASE("On a class set of typed sums, no pupil can ring 54 for 7 × 8") {
    const std::string sums = "find:\n56 = 7 x 8\n72 = 8 x 9\n42 = 6 x 7\n";
    const std::string generated =
        run_command({"generate", "numbers-search", "--find", "56 = 7 x 8\n72 = 8 x 9"}).out;
    CHECK_THAT(generated, mentions("self-checking: yes"));
    const std::string text =
        GENERATE_COPY(as<std::string>{}, sums, "grid:\n5654\n7242\n" + sums, generated);
    for (const Handout& handout : deal(text, 30)) {
        const Paper paper = handout.level.puzzle->paper().value();
        const auto cells =
            paper.puzzle.cells.map([](const auto& cell) { return cell.value().text; });
        CHECK(std::ranges::count(cells, "56") > 0);
        CHECK(std::ranges::count(cells, "54") == 0);
    }
}

TEST_CASE("a paper size is a name, or two sides and a unit") {
    CHECK(parse_paper_size("A4") == a4_paper);
    CHECK(parse_paper_size("8.5x11in") == letter_paper);
    CHECK(parse_paper_size(" 8,5 × 11 IN") == letter_paper);
    CHECK(parse_paper_size("6x9in") == PaperSize{432, 648});
    CHECK(parse_paper_size("a5") == parse_paper_size("148x210mm"));
    for (const char* bad : {"", "6x9", "xin", "6x-9in", "6x9x2in", "1e3x9in", "1.2.3x9in", "a9"}) {
        CHECK_THAT(parse_paper_size(bad).error(), mentions("is not a paper size"));
    }
    CHECK_THAT(parse_paper_size("6x9mm").error(), mentions("each side must be"));
}

TEST_CASE("a page's pixels show its operations, and its ink box holds them") {
    print::Surface surface({100, 200});
    surface.fill({{{20, 40}, {60, 40}, {60, 80}, {20, 80}}}, 0);
    const print::Page page = surface.take_page();
    CHECK(surface.take_page().operations.empty());
    const print::Pixels pixels = to_pixels(page, 100);
    REQUIRE(pixels.width == 50);
    CHECK(std::ranges::count(pixels.argb, 0xff000000U) == 20 * 20);
    CHECK(std::ranges::count(pixels.argb, 0xffffffffU) == 50 * 100 - 20 * 20);
    const auto [x, y, width, height] = ink_box(page);
    CHECK(std::array{x, y, width, height} == std::array<double, 4>{20, 40, 40, 40});
}

TEST_CASE("a class list is read as teachers have it") {
    const char* text = GENERATE("Ada Lovelace\nSam O'Neil\nSam O'Neil\n",
                                "\n  Ada   Lovelace \r\n\r\nSam O'Neil\r\nSam O'Neil",
                                "Ada Lovelace, Sam O'Neil, Sam O'Neil",
                                "Class 4B\n1. Ada Lovelace\n2) Sam O'Neil\n- Sam O'Neil\n",
                                "Lovelace, Ada\nO'Neil, Sam\nO'Neil, Sam\n",
                                "Name\nLovelace, Ada\nO'Neil, Sam\nO'Neil, Sam\n",
                                "Surname, Forename\nLovelace, Ada\nO'Neil, Sam\nO'Neil, Sam\n",
                                "\"Lovelace, Ada\",4B\n\"O'Neil, Sam\",4B\n\"O'Neil, Sam\",4B\n",
                                "Ada,Lovelace\nSam,O'Neil\n,\nSam,O'Neil\n",
                                "1\tAda\tLovelace\tF\n2\tSam\tO'Neil\tM\n3\tSam\tO'Neil\tM\n",
                                "Red group,,\n,,\nHouse,Legal Surname,First "
                                "name\nOak,Lovelace,Ada\nElm,O'Neil,Sam\n,O'Neil,Sam",
                                "Student ID\tPupil's name\tTeacher name\n7\tLovelace, "
                                "Ada\tMay\n8\tSam O'Neil\tMay\n9\tSam O'Neil\t",
                                "sep=;\nName;Vorname\nLovelace;Ada\nO'Neil;Sam\nO'Neil;Sam\n",
                                "Apellidos;Nombre\nLovelace;Ada\nO'Neil;Sam\nO'Neil;Sam\n");
    CAPTURE(text);
    CHECK(names_in(text) == Names{"Ada Lovelace", "Sam O'Neil", "Sam O'Neil"});
}

TEST_CASE("a class list keeps each script's order, and refuses columns that are in doubt") {
    CHECK(names_in("名,姓\n太郎,山田\n") == Names{"山田 太郎"});
    CHECK(names_in("ليلى\nZoë\nMartin King, Jr.\n") == Names{"ليلى", "Zoë", "Martin King, Jr."});
    CHECK(names_in("Pupil 1\nPupil 2\n") == Names{"Pupil 1", "Pupil 2"});
    Diagnostics diagnostics;
    CHECK(read_names("Ada,Lovelace\nSam,Neil,Oak\n", diagnostics).empty());
    CHECK(diagnostics.first_error().at.line == 2);
    CHECK_THAT(diagnostics.first_error().message, mentions("add a heading row"));
    CHECK(names_in("Surname,Forename\nLove;lace,Ada\n").empty());
}

TEST_CASE("a class's sheets all differ, and are as hard as each other") {
    const std::string text = GENERATE(level_of_sums("times 6..9"), fmt::format("find:\n{}", pets),
                                      std::string("game: latin-square\ndifficulty: easy"));
    CAPTURE(text);
    const auto handouts = deal(text, 30);
    const Names ids = ids_of(handouts);
    CHECK(std::set(ids.begin(), ids.end()).size() == 30);
    CHECK(par_spread(handouts) <= 5);
    CHECK(ids_of(deal(text, 2)) == Names{ids[0], ids[1]});
    CHECK(ids_of(deal(text, 1, "next week")).front() != ids[0]);
}

TEST_CASE("the sheets of a written grid keep its numbers to find") {
    for (const Handout& handout : deal(written_grid, 5)) {
        const Sheet sheet = handout.level.puzzle->paper().value().puzzle;
        CHECK(sheet.cells.size() == Size{4, 4});
        CHECK(map_to_vector(sheet.items, [](const SheetItem& item) { return item.text; }) ==
              Names{"345", "007"});
    }
}

TEST_CASE_METHOD(Classroom, "one command gives each pupil a sheet, and a key with their number") {
    const auto names =
        write("names.csv", "\xEF\xBB\xBFSurname,Forename\r\nLovelace,Ada\r\n<b>&,Zoë\r\n");
    const Names command{"--sums", "times 6..9", "--names", names, "--copies", "3"};
    REQUIRE(print(command).status == 0);
    const Names pages = pages_of(sheets);
    REQUIRE(pages.size() == 3);
    CHECK_THAT(pages[0], mentions("Sheet 1") && mentions("Ada Lovelace") && mentions("Date") &&
                             mentions("Times tables 6 to 9") && !mentions("Key"));
    CHECK_THAT(pages[1], mentions("Sheet 2") && mentions("Zoë <b>&"));
    CHECK_THAT(pages[2], mentions("Sheet 3") && mentions("Name"));
    CHECK_THAT(join(pages_of(keys), ""),
               mentions("Key 2") && mentions("Zoë <b>&") && !mentions("Date"));

    const std::string first = read_bytes(sheets);
    CHECK_THAT(first, !mentions("CreationDate"));
    REQUIRE(print(command).status == 0);
    CHECK(read_bytes(sheets) == first);
    CHECK_THAT(print({"--sums", "times 7", "--names", names, "--copies", "1"}).err,
               mentions("has 2 names"));
}

TEST_CASE_METHOD(Classroom, "lower case follows the level's language") {
    REQUIRE(print({write("pets.txt", pets), "--copies", "1", "--lower-case"}).status == 0);
    CHECK_THAT(pages_of(sheets).at(0),
               mentions("hamster") && mentions("London") && mentions("Pets") && !mentions("A"));
    const auto turkish = write("tr.txt", "language: tr\nfind:\nIŞIK\nİNCİ\n");
    REQUIRE(print({turkish, "--lower-case"}).status == 0);
    CHECK_THAT(pages_of(sheets).at(0), mentions("ışık") && mentions("inci"));
}

TEST_CASE_METHOD(Classroom, "a class set's language reaches its sums and its title") {
    const Names how = GENERATE(Names{"--language", "de"}, Names{"--set", "language=de"});
    REQUIRE(print({"--sums", "money", how[0], how[1]}).status == 0);
    CHECK_THAT(pages_of(sheets).at(0),
               mentions("Rechnen mit Geld") && mentions("€") && !mentions("£") && !mentions("×"));
}

TEST_CASE_METHOD(Classroom, "a bare list prints as it is, on a page or as a picture") {
    REQUIRE(print({write("pets.txt", pets)}).status == 0);
    CHECK_THAT(pages_of(sheets).at(0), mentions("Pets") && mentions("RABBIT"));
    sheets = (path() / "pets.svg").string();
    keys = (path() / "key.png").string();
    REQUIRE(print({write("pets.txt", pets)}).status == 0);
    CHECK_THAT(read_bytes(sheets), mentions("<svg"));
    CHECK_THAT(read_bytes(keys), mentions("\x89PNG"));
}

TEST_CASE("the lines for answers are far enough apart for a child's writing") {
    constexpr double nine_millimetres = 25.5;
    print::Surface surface(a4_paper);
    const Paper paper = deal(level_of_sums("times 6..9"), 1)[0].level.puzzle->paper().value();
    const auto panels = lay_out(surface, paper.puzzle, "", {a4_paper}, print::Share::whole).value();
    CHECK(panels.at(0).items.at(1).box.y - panels[0].items[0].box.y > nine_millimetres);
}

TEST_CASE_METHOD(Classroom, "a level with one form says that it can't give different sheets") {
    const auto result = print({write("one.txt", "grid:\n7\n\nfind:\n7\n"), "--copies", "2"});
    CHECK(result.status == 1);
    CHECK_THAT(result.err, mentions("can't give different sheets"));
    CHECK_FALSE(fs::exists(sheets));
}

TEST_CASE_METHOD(Classroom, "the sheets and the keys are both written, or neither is changed") {
    const auto level = write("level.txt", written_grid);
    write("sheets.pdf", "%PDF older");
    keys = GENERATE(as<std::string>{}, "level.txt/keys.pdf", "level.txt", "sheets.pdf", ".");
    keys = (path() / keys).string();
    CHECK(print({level, "--copies", "2"}).status != 0);
    CHECK(read_bytes(sheets) == "%PDF older");
    CHECK(files_in(path()).size() == 2);
}

TEST_CASE_METHOD(Classroom,
                 "files written together are put back when a later one can't be placed") {
    write("sheets.pdf", "older");
    write("folder/inside", "");
    const std::array files{FileBytes{sheets, "new"}, FileBytes{keys, "new"},
                           FileBytes{path() / "folder", "new"}};
    CHECK_FALSE(write_files_together(files));
    CHECK(read_bytes(sheets) == "older");
    CHECK(files_in(path()).size() == 2);
}

TEST_CASE_METHOD(Classroom, "a puzzle and its answer export as cropped pictures") {
    const auto level = write("level.txt", fmt::format("title: <a> & b\n{}", written_grid));
    sheets = (path() / "puzzle.svg").string();
    keys = (path() / "answer.PNG").string();
    REQUIRE(print({level}).status == 0);
    const std::string svg = read_bytes(sheets);
    CHECK_THAT(svg, mentions("<svg") && !mentions("<a>"));
    CHECK(std::stod(svg.substr(svg.find("height=\"") + 8)) < a4_paper.height * 0.7);
    CHECK_THAT(read_bytes(keys), mentions("\x89PNG") && mentions("pHYs"));
    REQUIRE(print({level}).status == 0);
    CHECK(read_bytes(sheets) == svg);

    REQUIRE(print({level, level}).status == 0);
    CHECK(read_bytes(path() / "puzzle-02.svg") == svg);
    write("puzzle.svg", "my notes");
    CHECK_THAT(print({level}).err, mentions("is not an SVG"));
}

} // namespace
} // namespace wonderland::test
