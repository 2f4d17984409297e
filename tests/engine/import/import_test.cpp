#include "engine/base/text.hpp"
#include "engine/games/search/board_text.hpp"
#include "engine/games/search/puzzle.hpp"
#include "engine/import/import.hpp"
#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"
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

TEST_CASE("deep nesting is refused") {
    const std::string brackets(100'000, '[');
    CHECK_THAT(facts_of("{\"grid\": " + brackets)["error"], mentions("nested more than 32 deep"));
    CHECK_THAT(facts_of(brackets)["error"], mentions("no grid"));
}
