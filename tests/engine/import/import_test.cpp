#include "engine/base/text.hpp"
#include "engine/games/search/board_text.hpp"
#include "engine/games/search/puzzle.hpp"
#include "engine/import/bare_list.hpp"
#include "engine/import/import.hpp"
#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"
#include "support/property.hpp"
#include "support/temp_folder.hpp"

#include <algorithm>
#include <map>

using namespace wonderland;
using namespace wonderland::test;

namespace {

using Texts = std::vector<std::string>;

/// What reading a text gives, under the names that the `.cases` files use.
using Facts = std::map<std::string, std::string>;

Facts facts_of(std::string_view text) {
    Diagnostics diagnostics;
    const auto level = read_any_level(text, diagnostics);
    Facts facts;
    for (const auto& [severity, at, message] : diagnostics.list()) {
        facts[severity == Severity::error ? "error" : "warning"] +=
            fmt::format("\n{}:{} {}", at.line, at.column, message);
    }
    if (level) {
        const auto& puzzle = dynamic_cast<const SearchPuzzle&>(*level->puzzle);
        Texts targets;
        std::ranges::transform(puzzle.targets, std::back_inserter(targets), &Target::text);
        Texts rows;
        for (const std::string& row : write_board(puzzle.board, puzzle.alphabet)) {
            const auto cells = split(row, " ");
            rows.push_back(join(Texts(cells.begin(), cells.end()), " "));
        }
        facts["grid"] = join(rows, "/");
        facts["find"] = join(targets, ", ");
        if (!level->title.empty()) {
            facts["title"] = level->title;
        }
    }
    return facts;
}

struct Case {
    std::string name;
    std::string text;
    Facts expected;
};

/// `@case NAME`, the text, and then a line `@FACT VALUE` for each thing that reading it gives. A
/// diagnostic is given as its place and a part of its message.
std::vector<Case> cases_in(std::string_view file) {
    const std::string all = read_bytes(source_path("tests/fixtures/layouts") / file);
    std::vector<Case> cases;
    for (const std::string_view line : split_lines(all)) {
        const std::string value(line.substr(line.find(' ') + 1));
        if (line.starts_with("@case ")) {
            cases.push_back({.name = value});
        } else if (line.starts_with('@')) {
            cases.back().expected[std::string(line.substr(1, line.find(' ') - 1))] = value;
        } else if (cases.back().expected.empty()) {
            cases.back().text += fmt::format("{}\n", line);
        }
    }
    return cases;
}

bool reports(std::string_view diagnostics, std::string_view expected) {
    const auto space = expected.find(' ') + 1;
    return std::ranges::any_of(split_lines(diagnostics), [&](std::string_view line) {
        return line.starts_with(expected.substr(0, space)) &&
               line.find(expected.substr(space)) != std::string_view::npos;
    });
}

void check_cases(std::string_view file) {
    const auto cases = cases_in(file);
    REQUIRE_FALSE(cases.empty());
    for (const auto& [name, text, expected] : cases) {
        Facts facts = facts_of(text);
        INFO(name << facts["error"] << facts["warning"]);
        std::erase_if(facts, [](const auto& fact) { return fact.second.empty(); });
        CHECK(facts.size() == expected.size());
        for (const auto& [fact, value] : expected) {
            if (fact == "error" || fact == "warning") {
                CHECK(reports(facts[fact], value));
            } else {
                CHECK(facts[fact] == value);
            }
        }
    }
}

/// A random puzzle whose targets are all in its grid.
struct Sketch {
    std::vector<Texts> rows;
    Texts targets;
};

Sketch any_sketch() {
    const auto symbols = any_of<Texts>({{"0", "2", "3", "4", "5", "6", "7", "8", "9"},
                                        {"B", "C", "E", "J", "M", "Q", "U", "V", "X", "Z"},
                                        {"É", "Ñ", "Ж", "Ω", "K", "P", "Y"}});
    const int height = any_int(5, 9);
    const int width = any_int(5, 9);
    Sketch sketch{.rows = std::vector<Texts>(height)};
    for (Texts& row : sketch.rows) {
        std::generate_n(std::back_inserter(row), width, [&] { return any_of(symbols); });
    }
    for (int count = any_int(2, 4); count > 0; --count) {
        const int down = any_int(0, 1);
        std::string target;
        for (int step = any_int(3, 4) - 1; step >= 0; --step) {
            target += sketch.rows[down == 1 ? step : count][step + count % 2];
        }
        if (std::ranges::count(sketch.targets, target) == 0) {
            sketch.targets.push_back(target);
        }
    }
    RC_PRE(sketch.targets.size() > 1);
    return sketch;
}

struct GridStyle {
    std::string left;
    std::string between;
    std::string right;
    std::string rule; ///< Above and below the rows.
};

std::string any_grid_text(const Sketch& sketch) {
    const auto style = any_of<GridStyle>({{"", "", ""},
                                          {"", " ", ""},
                                          {"    ", "  ", "  "},
                                          {"", "\u00A0", ""},
                                          {"", "\t", "\t"},
                                          {"", ", ", ""},
                                          {";", ";", ";;"},
                                          {"\"", "\",\"", "\""},
                                          {"[", ", ", "],"},
                                          {"['", "', '", "']"},
                                          {"| ", " | ", " |", "+---+---+\n"},
                                          {"║", "", "║", "╠══════╣\n"}});
    const auto after_row = any_of<std::string>({"", "", style.rule});
    std::string text = style.rule;
    for (const Texts& row : sketch.rows) {
        text += style.left + join(row, style.between) + style.right + "\n" + after_row;
    }
    return text + (after_row.empty() ? style.rule : "");
}

std::string any_list_text(const Sketch& sketch) {
    const auto marker = any_of<std::string>({"", "", "- ", "• ", "{}. ", "{}) ", "[ ] "});
    const auto between = any_of<std::string>({"\n", "\n", ", ", "; ", "\t", "    ", " "});
    Texts items;
    for (const std::string& target : sketch.targets) {
        items.push_back(fmt::format(fmt::runtime(marker), items.size() + 1) + target);
    }
    const auto heading = any_of<std::string>({"", "", "Find: ", "find:\n", "Word list:\n",
                                              "WORDS TO FIND\n", "## Targets\n\n", "[Words]\n"});
    return heading + join(items, between) + "\n";
}

std::string any_layout(const Sketch& sketch) {
    const auto gap = any_of<std::string>({"\n", "\n\n", ",,,\n", " \t\n"});
    const std::string grid =
        any_of<std::string>({"", "", "Puzzle:\n", "grid:\n"}) + any_grid_text(sketch);
    const std::string list = any_list_text(sketch);
    std::string text =
        any_of<std::string>({"", "Day out\n\n", "** Day out **\n\n", "Title: Day out\n\n"});
    if (any_int(0, 3) == 0) {
        text += fmt::format("Size: {} x {}\n\n", sketch.rows.size(), sketch.rows[0].size());
    }
    text += any_int(0, 2) == 0 ? list + gap + grid : grid + gap + list;
    if (any_int(0, 2) == 0) {
        text += fmt::format("\nAnswer key:\n{} at row 1, column 2\n", sketch.targets[0]);
    }
    const auto lines = split_lines(text);
    text = join(Texts(lines.begin(), lines.end()), any_of<std::string>({"\n", "\r\n", "\r"}));
    return any_int(0, 3) == 0 ? ascii_lower(text) : text;
}

} // namespace

TEST_CASE("a grid is read however its cells are drawn") {
    check_cases("grids.cases");
}

TEST_CASE("a list is told from the title, the notes and the answer key around it") {
    check_cases("lists.cases");
}

TEST_CASE("JSON and ipuz are read, and their faults are reported where they stand") {
    check_cases("json.cases");
}

TEST_CASE("a faulty or ambiguous layout is refused with its place and cause") {
    check_cases("refused.cases");
}

TEST_CASE("any mix of layouts gives back the puzzle that was laid out") {
    holds_always([] {
        const Sketch sketch = any_sketch();
        const std::string text = any_layout(sketch);
        Facts facts = facts_of(text);
        RC_LOG() << text << facts["error"];
        Texts rows;
        for (const Texts& row : sketch.rows) {
            rows.push_back(join(row, " "));
        }
        RC_ASSERT(facts["grid"] == join(rows, "/"));
        RC_ASSERT(facts["find"] == join(sketch.targets, ", "));
    });
}

TEST_CASE("a damaged layout gives a level or an error, never both or neither") {
    holds_always([] {
        std::string text = any_layout(any_sketch());
        for (int count = any_int(1, 12); count > 0; --count) {
            text.replace(any_int(0, count_of(text)), any_int(0, 9),
                         any_of<std::string>(
                             {"", "\n", "\"", "[", "]", ":", "=", "|", ",", "#", "'", "\xC3"}));
        }
        Diagnostics diagnostics;
        const bool was_read = read_any_level(text, diagnostics).has_value();
        RC_ASSERT(was_read != diagnostics.has_errors());
    });
}

TEST_CASE("our own format is canonical even when it is unfinished or wrong") {
    for (const char* text : {"", "# Soon\n", "grid:\n1 2\n3 4\n\nfind:\n12 = [a dozen], or so\n",
                             "grid:\n1 2\n3\nfind:\n12\n", "titel: x\ngrid:\n1 O\n3 4\n",
                             "size: 6\nfind:\n123\n456\n\n789\n246\n", "trails:\n1 2 3\n4 5 6\n",
                             "shape:\n. x .\nx x x\n. x .\n\nfind:\n123\n",
                             "grid:\nK E Y\nA B C\nfind:\nKEY\nA B\n"}) {
        INFO(text);
        CHECK(is_canonical(text));
    }
}

TEST_CASE("a foreign layout is not canonical until it is written out") {
    for (const char* file : {"grids.cases", "lists.cases"}) {
        for (const Case& foreign : cases_in(file)) {
            INFO(foreign.name);
            Diagnostics diagnostics;
            CHECK_FALSE(is_canonical(foreign.text));
            CHECK(is_canonical(write_level(read_any_level(foreign.text, diagnostics).value())));
        }
    }
}

TEST_CASE("a foreign layout may carry our settings") {
    Diagnostics diagnostics;
    const auto level = read_any_level(
        "Medals: 0:05 0:10 0:15\nDirections: right down\nspot: yes\n\n371\n802\n\n37\n",
        diagnostics);
    CHECK(content_id(level.value()) ==
          content_id(level_of("directions: right down\nspot: yes\ngrid:\n371\n802\nfind: 37")));
    CHECK(level->medals().gold == Millis{5000});
}

TEST_CASE("a pasted list is split into its items") {
    const Texts words{"owl", "barn cat", "bee"};
    CHECK(split_pasted_list("Word bank\n• owl\n• barn cat\n• bee\n") == words);
    CHECK(split_pasted_list("Animals: owl, barn cat, and bee.") == words);
    CHECK(split_pasted_list("1. owl    2. barn cat\r\n3. bee") == words);
    CHECK(split_pasted_list("['owl', 'barn cat', 'bee']") == words);
    CHECK(split_pasted_list("owl bee oak") == Texts{"owl", "bee", "oak"});
    CHECK(split_pasted_list("Lucky ones\n007 371\n4 0 2") == Texts{"007", "371", "4 0 2"});
    CHECK(split_pasted_list("- 26 63 78\n- 5 12") == Texts{"26 63 78", "5 12"});
    CHECK(split_pasted_list("1) 144 = 12 × 12, a gross") == Texts{"144 = 12 × 12, a gross"});
    CHECK(split_pasted_list(" \n").empty());
}

TEST_CASE("deep nesting is refused") {
    const std::string brackets(100'000, '[');
    CHECK_THAT(facts_of("{\"grid\": " + brackets)["error"], mentions("nested more than 32 deep"));
    CHECK_THAT(facts_of(brackets)["error"], mentions("no grid"));
}
