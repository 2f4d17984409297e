#include "engine/base/text.hpp"
#include "engine/import/bare_list.hpp"
#include "engine/import/import.hpp"
#include "engine/level/class_set.hpp"
#include "engine/print/words.hpp"
#include "engine/sums/sums.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"

#include <regex>

namespace wonderland::test {
namespace {

using Texts = std::vector<std::string>;

Paper paper_in(std::string_view text) {
    const Level level = level_of(text);
    return level.puzzle->paper(*shipped_words(level.language)).value();
}

Texts items_of(const Sheet& sheet) {
    return map_to_vector(sheet.items, &SheetItem::text);
}

Texts cells_of(const Sheet& sheet) {
    Texts texts;
    for (const auto& cell : sheet.cells) {
        texts.push_back(cell.value().text);
    }
    return texts;
}

/// Those of the texts that are not of this form.
Texts unlike(const Texts& texts, const std::string& form) {
    const std::regex pattern(form);
    return filter_to_vector(
        texts, [&](const std::string& text) { return !std::regex_match(text, pattern); });
}

TEST_CASE("dealt sums have the decimal mark and the money of their language", "[sums]") {
    const auto [language, topic, cell] = GENERATE(table<std::string, std::string, std::string>({
        {"de", "money", R"(\d+,\d\d €)"},
        {"fr-CA", "money $1..$9", R"(\$\d+,\d\d)"},
        {"en", "money", R"(£\d+\.\d\d)"},
        {"fr", "decimals 1.1..9.9", R"(\d+(,\d)?)"},
        {"es", "percentages 33\nhide: numbers", R"(\d+(,\d+)?)"},
        {"es-MX", "decimals", R"(\d+(\.\d)?)"},
    }));
    CAPTURE(language, topic);
    const std::string text = fmt::format("language: {}\nsums: {}", language, topic);
    CHECK(unlike(cells_of(paper_in(text).puzzle), cell) == Texts{});
    CHECK(problems_of(write_level(level_of(text))).empty());
}

TEST_CASE("a sheet of sums has the title and the signs of its language", "[sums]") {
    CHECK(level_of(level_of_sums("money", "de")).title == "Rechnen mit Geld");
    CHECK(level_of(level_of_sums("as-percentages")).title == "Fractions as percentages");
    CHECK(level_of(level_of_sums("add; divide", "fr")).title == "Calculs variés");
    const Paper paper = paper_in("language: de\nfind:\n168 = 7 × 8 × 3\n125 = 500 ÷ 4");
    CHECK(items_of(paper.answer) == Texts{"7 · 8 · 3\u00A0= 168", "500\u00A0: 4\u00A0= 125"});
}

TEST_CASE("no dealt decimal ends in a zero, unless it is money", "[sums]") {
    const char* line = GENERATE("decimals", "missing decimals", "divide 1.1..9.9", "add 0,25..9,75",
                                "percentages 33");
    Random random("zeros");
    const std::regex idle_zero(R"([.,]\d*0\b)");
    for (int drawn = 0; drawn < 200; ++drawn) {
        const std::string clue = draw_sum(read_topic(line).value(), random).clue;
        CAPTURE(clue);
        REQUIRE_FALSE(std::regex_search(clue, idle_zero));
    }
    CHECK(sum_from_clue("50% of 33").value().answer == "16.5");
}

TEST_CASE("a sheet says how its answers are spelled in the grid", "[sums]") {
    CHECK_THAT(paper_in("sums: fractions").puzzle.note,
               mentions("in its lowest terms.") && mentions("Give each"));
    CHECK_THAT(paper_in("find: 2/4 = 1/4 + 1/4").puzzle.note, mentions("may not be in its lowest"));
    CHECK_THAT(paper_in("sums: fractions-of").puzzle.note, !mentions("lowest"));
    CHECK_THAT(paper_in("sums: money\nhide: digits").puzzle.note, mentions("No £ is printed"));
    CHECK_THAT(paper_in("sums: money; times").puzzle.note, mentions("No £ is printed"));
    CHECK_THAT(paper_in("sums: money").puzzle.note, !mentions("£"));
}

TEST_CASE("the name of a direction can't break at its hyphen") {
    CHECK_THAT(paper_in("directions: down-right\nfind: 123").puzzle.note,
               mentions("They run down\u2011right."));
}

TEST_CASE("a French or Spanish grid has no accents, and its list keeps them") {
    const Paper french = paper_in("generator: 2\nlanguage: fr\nfind: éléphant, cœur, garçon");
    CHECK(unlike(cells_of(french.puzzle), "[A-Z]") == Texts{});
    CHECK(items_of(french.puzzle) == Texts{"ÉLÉPHANT", "CŒUR", "GARÇON"});
    CHECK(french.answer.capsules.size() == 3);

    const Paper spanish = paper_in("generator: 2\nlanguage: es\nfind: niño, árbol, añadió");
    CHECK(unlike(cells_of(spanish.puzzle), "[A-Z]|Ñ") == Texts{});
    CHECK(items_of(spanish.puzzle) == Texts{"NIÑO", "ÁRBOL", "AÑADIÓ"});

    const auto has = [](const std::string& text, const char* letter) {
        return std::ranges::count(cells_of(paper_in(text).puzzle), letter) > 0;
    };
    CHECK(has("generator: 2\nlanguage: de\nfind: Bär", "Ä"));
    CHECK(has("generator: 1\nlanguage: fr\nfind: été", "É"));
}

TEST_CASE("a list of prices keeps its zeros, and a data tool's list loses them") {
    const auto [text, targets] = GENERATE(table<std::string, Texts>({
        {"3.50\n4.00\n12.25\n", {"3.50", "4.00", "12.25"}},
        {"4.00\n12.00\n", {"4.00", "12.00"}},
        {"4.00,3.50\n", {"4.00", "3.50"}},
        {"- 4.0\n- 12.5\n", {"4.0", "12.5"}},
        {"4.00 = Two and two\n", {"4.00 = Two and two"}},
        {"345.0\n718.0\n", {"345", "718"}},
    }));
    CHECK(read_list_file(text).targets == targets);
    Diagnostics diagnostics;
    const auto level =
        read_any_level("find:\n- 4.00\n- 12.50\n", diagnostics, Strictness::playable);
    CHECK(items_of(level.value().puzzle->paper().value().puzzle) == Texts{"4.00", "12.50"});
}

} // namespace
} // namespace wonderland::test
