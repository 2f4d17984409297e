#include "engine/format/extent.hpp"
#include "engine/format/limits.hpp"
#include "support/command.hpp"
#include "support/mentions.hpp"
#include "support/temp_folder.hpp"

#include <sys/stat.h>

using namespace wonderland;
using namespace wonderland::test;

namespace {

const std::string small_grid = "grid:\n123\n456\n789\n";

std::string repeated(std::string_view part, int times) {
    std::string text;
    for (int count = 0; count < times; ++count) {
        text += part;
    }
    return text;
}

bool fits(const std::string& text, int most_lines = limits::lines) {
    Diagnostics diagnostics;
    return check_extent(text, most_lines, diagnostics);
}

} // namespace

TEST_CASE("A text is measured in lines, and in the cells that it could hold") {
    CHECK(fits("a\r\nb\rc\n", 3));
    CHECK_FALSE(fits("a\r\nb\rc\n\n", 3));
    const std::string unspaced(limits::values, '7');
    CHECK(fits(unspaced));
    CHECK_FALSE(fits(unspaced + "7"));
    CHECK_FALSE(fits(unspaced + " ["));
    // A wide cell is one value, and the rules of a table are none.
    CHECK(fits(unspaced.substr(1) + "\n│ -9223372036854775807 │\n+--+──┼"));
}

TEST_CASE("A file past a limit is refused, with the limit") {
    struct Case {
        std::string command;
        std::string text;
        std::string message;
    };
    const std::string too_long(limits::text_length + 1, 'x');
    const std::string replay = read_bytes(source_path("tests/fixtures/replays/v1/fifteen.replay"));
    const std::string heading = replay.substr(0, replay.find('|'));
    const std::string opening = replay.substr(0, replay.find("0:00.700"));
    const std::vector<Case> cases{
        {"check", repeated(std::string(2000, '7') + "\n", 2000),
         ":1251:1: error: this is too large"},
        {"check", std::string(limits::lines + 1, '\n'), "at most 100000 lines"},
        {"check", "grid:\n" + repeated("12\n", 1001) + "find: 12", "at most 1000 rows"},
        {"check", std::string(1001, '1') + "\n" + std::string(1001, '2') + "\n\n12",
         "at most 1000 rows"},
        {"check", "{\"grid\":" + std::string(limits::nesting, '['), "nested more than 32 deep"},
        {"check", "title: " + too_long + "\n" + small_grid + "find: 123",
         ":1:8: error: 'title' takes at most 10000"},
        {"check", small_grid + "find: 123 = " + too_long, ":5:13: error: a clue has at most 10000"},
        {"verify", heading + std::string(limits::replay_lines, '\n'), "at most 1000000 lines"},
        {"verify", heading + "| size: 100\nend", "holds its boards written out"},
        {"verify",
         opening + repeated("0:00.000 pause\n0:00.000 resume\n", limits::acts / 2 + 1) + "end",
         "at most 100000 acts"},
    };
    const TempFolder folder;
    for (const auto& [command, text, message] : cases) {
        const CommandResult result = run_command({command, folder.write("input.txt", text)});
        CHECK(result.status == 1);
        CHECK_THAT(result.err, mentions(message));
    }
}

TEST_CASE("An endless file is refused, and in a folder is passed over") {
    CHECK_THAT(run_command({"solve", "/dev/zero"}).err, mentions("over 32 MiB"));

    const TempFolder folder;
    folder.write("level.txt", small_grid + "find: 123");
    std::filesystem::create_symlink("/dev/zero", folder.path() / "zero.txt");
    REQUIRE(mkfifo((folder.path() / "pack.txt").c_str(), S_IRWXU) == 0);
    CHECK_THAT(run_command({"check", folder.path()}).out, mentions("1 level checked: 0 errors"));
}

TEST_CASE("Folders are searched only so deep") {
    const TempFolder folder;
    folder.write(repeated("a/", limits::nesting) + "level.txt", small_grid + "find: 123");
    CHECK(run_command({"check", folder.path()}).status == 0);
    folder.write(repeated("a/", limits::nesting + 1) + "level.txt", small_grid + "find: 123");
    const CommandResult result = run_command({"check", folder.path()});
    CHECK_THAT(result.err, mentions("more than 32 deep"));
    CHECK_THAT(result.out, mentions("1 level checked: 1 error"));
}

TEST_CASE("A rule's line past a limit gets an error, and the next line its answer") {
    const auto [line, message] = GENERATE(table<std::string, std::string>({
        {std::string(limits::nesting + 1, '['), "nests more than 32 deep"},
        {std::string(limits::values, ','), "more than 2500000 values"},
        {"[\"swap_around\",[[0" + repeated(",0", 1000) + "]" + repeated(",[]", 1000) + "]]",
         "at most 1000000 cells"},
        {std::string(limits::file_bytes + 9, ' '), "at most 32 MiB"},
    }));
    const CommandResult result =
        run_command({"rule", "--batch"}, line + "\n[\"memory_median\",[1,2]]");
    CHECK_THAT(result.out, mentions(message));
    CHECK(result.out.substr(result.out.find('\n')) == "\n1.5\n");
}

TEST_CASE("Brackets inside a rule's strings are not nesting") {
    const std::string row = "[[\"\\\"" + std::string(limits::nesting + 1, '[') + "\"]]";
    CHECK(run_command({"rule", "swap_around", row}).out == row + "\n");
}

TEST_CASE("Too many levels to print or to generate are refused before any work") {
    const TempFolder folder;
    std::vector<std::string> print(limits::printed_puzzles + 1, "absent.txt");
    print.insert(print.begin(), {"print", "-o", folder.path() / "book.pdf"});
    CHECK_THAT(run_command(print).err, mentions("one PDF holds at most 10000"));
    CHECK(run_command({"generate", "rush", "--count", "100001", "--out", folder.path()}).status ==
          2);
    CHECK(files_in(folder.path()).empty());
}
