#include "engine/base/text.hpp"
#include "files/export/export.hpp"
#include "files/level_file.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"
#include "support/property.hpp"
#include "support/temp_folder.hpp"

#include <fmt/format.h>

using namespace wonderland;
using namespace wonderland::test;

namespace {

using Texts = std::vector<std::string>;

CommandResult convert(std::string_view text, const std::string& form) {
    const TempFolder folder;
    return run_command({"convert", folder.write("level.txt", text), "--to", form});
}

/// Text that means something to a spreadsheet, to JSON, to HTML or to the reader of layouts.
std::string any_awkward_text() {
    Texts parts(any_int(1, 4));
    for (std::string& part : parts) {
        part = any_of<std::string>({"=SUM(A1)", "+1", "-2", "@x", "a, b", "c;", "\"", "'", "|",
                                    "\\", "<b>", "&amp;", "é\u00A0ж", "007", "[1, 2]", "5x6",
                                    "Answer key:", "# x", "  y"});
    }
    return join(parts, any_of<std::string>({"", " "}));
}

std::string any_search_level() {
    const auto symbols = any_of<Texts>({{"0", "1", "7", "9"},
                                        {"A", "B", "É", "Ж", "語"},
                                        {"0", "26", "-7", "9223372036854775807"}});
    const bool is_wide = symbols[1] == "26";
    std::string text = fmt::format("title: {}\n", any_awkward_text());
    for (const char* setting : {"medals: 0:10 0:20 1:30", "spot: yes", "directions: up left"}) {
        text += any_int(0, 2) == 0 ? fmt::format("{}\n", setting) : "";
    }
    text += any_int(0, 1) == 0 ? fmt::format("tip: {}\ngrid:\n", any_awkward_text()) : "grid:\n";
    const int width = any_int(1, 5);
    for (int row = any_int(1, 5); row > 0; --row) {
        for (int col = 0; col < width; ++col) {
            const bool is_first = text.ends_with(":\n");
            text += is_first ? symbols[1]
                             : any_of<std::string>({".", any_of(symbols), any_of(symbols)});
            text += ',';
        }
        text += '\n';
    }
    text += "find:\n";
    for (int count = any_int(1, 4); count > 0; --count) {
        Texts cells(any_of<int>({1, 2, 3, 4, 13}));
        for (std::string& cell : cells) {
            cell = any_of(symbols);
        }
        text += join(cells, is_wide ? " " : "");
        text += any_int(0, 2) == 0 ? fmt::format(" = {}\n", any_awkward_text()) : "\n";
    }
    return text;
}

constexpr std::string_view trail_level = "title: Steps\npace: 0.8\ntrails:\n1 2 3\n-4 5 66\n";

} // namespace

TEST_CASE("a search level comes back unchanged from every form") {
    const TempFolder folder;
    holds_always([&] {
        const Level level = level_of(any_search_level());
        const std::string written = write_level(level);
        for (const std::string& text : {written, export_csv(level)->text, export_json(level)->text,
                                        export_ipuz(level)->text}) {
            const LevelFile back = load_level(folder.write("level", text), Strictness::well_formed);
            RC_LOG() << text << back.report();
            RC_ASSERT(write_level(back.level.value()) == written);
        }
    });
}

TEST_CASE("no cell of the CSV is a formula, or a number that a spreadsheet would change") {
    const auto csv = convert("title: =1+1\ngrid:\n0 0 7\nfind:\n007\n70 = @A1, \"x\"\n", "csv");
    CHECK(csv.out ==
          "\"title: =1+1\"\r\ngame: numbers-search\r\nformat: 1\r\n\r\ngrid:\r\n0,0,7\r\n"
          "\r\nfind:\r\n0 0 7\r\n\"70 = @A1, \"\"x\"\"\"\r\n");
    CHECK_THAT(convert("grid:\n-7 123456789012\nfind:\n-7 123456789012\n", "csv").out,
               mentions("-7,'123456789012\r\n\r\nfind:\r\n'-7 123456789012\r\n"));
}

TEST_CASE("a CSV comes back after a spreadsheet has padded it and changed its delimiter") {
    const std::string level =
        convert("title: Gate\ngrid:\n0 0 7\n. 1 2\nfind:\n007\n", "level").out;
    CHECK(convert("title: Gate;;\ngame: numbers-search;;\nformat: 1;;\n;;\ngrid:;;\n0;0;7\n.;1;2\n"
                  ";;\nfind:;;\n0 0 7;;\n",
                  "level")
              .out == level);
}

TEST_CASE("Memory Trail comes back from JSON, and is refused by the forms that need a grid") {
    const auto json = convert(trail_level, "json");
    CHECK_THAT(json.out, mentions("\"wonderland\": 1"));
    CHECK(convert(json.out, "level").out == convert(trail_level, "level").out);
    for (const char* form : {"csv", "ipuz"}) {
        const auto refused = convert(trail_level, form);
        CHECK(refused.status == 1);
        CHECK(refused.out.empty());
        CHECK_THAT(refused.err, mentions("a Memory Trail level has no such list"));
    }
}

TEST_CASE("convert says what a form can't hold, and otherwise nothing") {
    CHECK(convert("grid:\n1 2\nfind:\n12\n", "ipuz").err.empty());
    CHECK_THAT(convert("spot: yes\ngrid:\n1 2\nfind:\n12 = a dozen\n", "ipuz").err,
               mentions("ipuz can't hold spot, clues"));
    const auto seeded = convert("# Mine\nsize: 6\nseed: x\n", "json");
    CHECK_THAT(seeded.err, mentions("comments are not carried over"));
    CHECK_THAT(seeded.err, mentions("the seed is not carried over"));
}
