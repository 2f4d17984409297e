#include "engine/base/text.hpp"
#include "support/command.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"
#include "support/scratch_home.hpp"

#include <optional>

using namespace wonderland;
using namespace wonderland::test;
using Words = std::vector<std::string>;

namespace {

const std::string small = "grid:\n121\n343\nfind:\n121\n";

} // namespace

TEST_CASE("rule takes JSON and answers in JSON") {
    const auto [call, answer] = GENERATE(table<Words, std::string>({
        {{"rule", "is_valid_account", "[12,34,3,6]"}, "true"},
        {{"rule", "memory_median", "[9223372036854775807, 9223372036854775806]"},
         "9223372036854775806.5"},
        {{"rule", "memory_sequence", "[2,2,1]"}, "[2,1]"},
        {{"rule", "memory_count", "[2,2,1]", "[7,2]"}, "[0,2]"},
        {{"rule", "swap_around", R"([[1,"a"]])"}, R"([[1],["a"]])"},
        {{"rule", "search_list", "[]", "[1]"}, "-1"},
        {{"rule", "search_rows", "[[1,2],[3,4]]", "[4,3]"}, "true"},
        {{"rule", "search_columns", "[[1,2],[3,4]]", "[4,3]"}, "false"},
        {{"rule", "search_diagonals", "[[1,2],[3,4]]", "[3,2]"}, "true"},
        {{"rule", "validate_coordinates", "[[1]]", "-1", "0", "[1]"}, "false"},
    }));
    const auto result = run_command(call);
    CHECK(result.out == answer + "\n");
    CHECK(result.status == 0);
}

TEST_CASE("bad input exits with 1 and wrong usage with 2, each with its cause and no output") {
    const auto [call, status, cause] = GENERATE(table<Words, int, std::string>({
        {{"rule", "memory_median", "[]"}, 1, "no median"},
        {{"rule", "memory_median", "[1,"}, 1, "is not JSON"},
        {{"rule", "memory_median", "[1.5]"}, 1, "whole number"},
        {{"rule", "memory_median", "[9223372036854775808]"}, 1, "64 bits"},
        {{"rule", "swap_around", "[[1],[2,3]]"}, 1, "ragged"},
        {{"rule", "swap_around", "[[99999999999999999999]]"}, 1, "64 bits"},
        {{"rule", "search_rows", "[[1]]", "[]"}, 1, "series is empty"},
        {{"rule", "memory_medain", "[1]"}, 2, "was 'memory_median' meant?"},
        {{"rule", "memory_count", "[1]"}, 2, "takes 2 arguments"},
        {{"rule"}, 2, "name a rule"},
        {{"solve", "no-such-level.txt"}, 1, "no-such-level.txt:1:1: error: can't read"},
        {{"generate", "chess"}, 2, "'game' can't be 'chess'"},
        {{"generate", "numbers-search", "--size", "big"}, 2, "rows and columns"},
        {{"generate", "numbers-search", "--difficulty", "hrad"}, 2, "was 'hard' meant?"},
        {{"generate", "numbers-search", "--targets", "0"}, 2, "from 1 to 10000"},
        {{"generate", "numbers-search", "--count", "2"}, 2, "--out"},
        {{"generate", "numbers-search", "--size", "3", "--find", "12,98765"},
         1,
         "'98765' doesn't fit"},
        {{"generate", "numbers-search", "--find", "12,x"}, 1, "'x' is not a digit"},
        {{"generate", "memory-trail", "--size", "5"}, 1, "unknown in Memory Trail"},
        {{"account"}, 2, "subcommand"},
        {{"account", "booth", "ajar"}, 2, "ajar"},
    }));
    const auto result = run_command(call);
    CHECK(result.status == status);
    CHECK_THAT(result.err, mentions(cause));
    CHECK(result.out == "");
}

TEST_CASE("rule --batch answers every line, a bad one with its error") {
    const Words bad{"",
                    "[]",
                    "{}",
                    "\xFF",
                    R"(["nope"])",
                    R"(["memory_median",[]])",
                    std::string(100'000, '[')};
    const std::string good = R"(["memory_median", [1, 2]])";
    const auto result =
        run_command({"rule", "--batch"}, good + "\r\n" + join(bad, "\n") + "\n" + good);
    const auto lines = split_lines(result.out);
    REQUIRE(lines.size() == bad.size() + 2);
    for (std::size_t index = 1; index <= bad.size(); ++index) {
        CHECK(lines[index].starts_with(R"({"error":")"));
    }
    CHECK(std::string(lines.front()) == "1.5");
    CHECK(std::string(lines.back()) == "1.5");
    CHECK(result.status == 0);
}

TEST_CASE("check goes through folders, passes warnings and fails on any error") {
    const TempFolder folder;
    const std::string root = folder.path().string();
    CHECK(run_command({"check", root}).status == 1);
    folder.write("a/good.txt", small);
    const auto warned = folder.write("a/b/warned.txt", small + "121");
    auto result = run_command({"check", root});
    CHECK(result.status == 0);
    CHECK(result.err.starts_with(warned + ":6:1: warning: "));
    CHECK(result.out.ends_with("2 levels checked: 0 errors, 1 warning\n"));

    const auto broken = folder.write("a/broken.txt", small + "999");
    const auto pack = folder.write("a/pack.txt", "titel: A");
    result = run_command({"check", root});
    CHECK(result.status == 1);
    CHECK_THAT(result.err, mentions(broken + ":6:1: error: ") && mentions(pack + ":1:1: error: "));
    CHECK_THAT(result.out, mentions("good.txt: ok"));
    CHECK(run_command({"check", pack}).status == 1);
}

TEST_CASE("solve lists every place of every target, absent ones too") {
    const TempFolder folder;
    const auto file = folder.write("a.txt", small + "43\n99");
    const auto result = run_command({"solve", file, "--json"});
    CHECK(result.status == 0);
    CHECK(result.out == R"({"rows":2,"cols":3,"targets":[)"
                        R"({"text":"121","matches":[{"row":0,"col":0,"direction":"right"}]},)"
                        R"({"text":"43","matches":[{"row":1,"col":1,"direction":"left"},)"
                        R"({"row":1,"col":1,"direction":"right"}]},{"text":"99","matches":[]}]})"
                        "\n");
    CHECK_THAT(run_command({"solve", file}).out,
               mentions("121  row 1, column 1, going right") && mentions("99   not in the grid"));
}

TEST_CASE("solve gives the answers to a level's written trails") {
    const TempFolder folder;
    const auto file = folder.write("a.txt", "trail: 4 5\nquestions: median count\nask-about: 4 6");
    CHECK(run_command({"solve", file, "--json"}).out ==
          R"({"trails":[{"numbers":[4,5],"answers":[{"question":"median","answer":"4.5"},)"
          R"({"question":"count","asked":[4,6],"answer":"1 0"}]}]})"
          "\n");
}

TEST_CASE("generate writes a sound level of any game, the same for the same seed") {
    const std::string game = GENERATE("numbers-search", "word-search", "memory-trail");
    const auto make = [&](const std::string& seed) {
        return run_command({"generate", game, "--seed", seed}).out;
    };
    const std::string text = make("any text:\nfind: 1");
    CHECK(problems_of(text) == "");
    CHECK(std::string(level_of(text).game->id) == game);
    CHECK(make("any text:\nfind: 1") == text);
    CHECK(content_id(level_of(make("other"))) != content_id(level_of(text)));
    CHECK(run_command({"generate", game}).out != run_command({"generate", game}).out);
}

TEST_CASE("generate's options are the settings of the same names") {
    const auto [options, settings] = GENERATE(table<Words, std::string>({
        {{"numbers-search", "--size", "8x11", "--difficulty", "hard", "--targets", "4", "--length",
          "6"},
         "size: 8x11\ndifficulty: hard\ntargets: 4\nlength: 6"},
        {{"numbers-search", "--find", "007,5150", "--set", "shape=circle", "--set", "spot=yes"},
         "shape: circle\nspot: yes\nfind:\n007\n5150"},
        {{"word-search", "--find", "big top,owl"}, "find:\nbig top\nowl"},
        {{"memory-trail", "--targets", "2", "--length", "4..6"},
         "game: memory-trail\nrounds: 2\nlength: 4..6"},
    }));
    Words call{"generate", "--seed", "7"};
    call.insert(call.end(), options.begin(), options.end());
    CHECK(content_id(level_of(run_command(call).out)) ==
          content_id(level_of("generator: 2\nseed: 7\n" + settings)));
    call.insert(call.end(), {"--set", "generator=1"});
    CHECK(content_id(level_of(run_command(call).out)) ==
          content_id(level_of("seed: 7\n" + settings)));
}

TEST_CASE("generate --count writes different numbered levels, and overwrites nothing") {
    const TempFolder folder;
    const auto book = folder.path() / "book";
    const Words call{"generate", "numbers-search", "--count", "3", "--out", book.string()};
    REQUIRE(run_command(call).status == 0);
    CHECK_THAT(run_command({"check", book.string()}).out, mentions("3 levels checked: 0 errors"));
    const std::string first = read_bytes(book / "numbers-search-001.txt");
    CHECK(content_id(level_of(first)) !=
          content_id(level_of(read_bytes(book / "numbers-search-003.txt"))));
    CHECK(run_command(call).status == 1);
    CHECK(read_bytes(book / "numbers-search-001.txt") == first);
}

TEST_CASE_METHOD(ScratchHome, "account issues, lists, revokes and reissues tickets") {
    const auto issued = run_command({"account", "issue", "Ada"});
    CHECK(issued.out.starts_with("Ticket for Ada (id 1): "));
    CHECK_THAT(run_command({"account", "list"}).out, mentions("valid       Ada"));
    CHECK(run_command({"account", "revoke", "ada"}).status == 0);
    CHECK_THAT(run_command({"account", "list"}).out, mentions("revoked     Ada"));
    const auto reissued = run_command({"account", "reissue", "1"});
    CHECK(reissued.out.starts_with("Ticket for Ada (id 1): "));
    CHECK(reissued.out != issued.out);
    CHECK(run_command({"account", "revoke", "Bo"}).status == 1);
    CHECK(run_command({"account", "issue", " "}).status == 1);
}

TEST_CASE_METHOD(ScratchHome, "account booth closes and opens the booth") {
    CHECK_THAT(run_command({"account", "booth"}).out, mentions("is open"));
    CHECK(run_command({"account", "booth", "closed"}).status == 0);
    CHECK_THAT(run_command({"account", "booth"}).out, mentions("is closed"));
    CHECK_THAT(run_command({"account", "booth", "open"}).out, mentions("is open"));
}
