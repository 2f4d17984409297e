#include "support/catch.hpp"
#include "support/command.hpp"
#include "support/mentions.hpp"
#include "support/temp_folder.hpp"

using namespace wonderland;
using namespace wonderland::test;

TEST_CASE("A bare list is refused with the command that makes a puzzle of it") {
    const TempFolder folder;
    const std::string file = folder.write("my list.txt", "Orchard\n\n1. walnut\n2. fig\n");
    for (const char* command : {"check", "solve"}) {
        const CommandResult refused = run_command({command, file});
        CHECK(refused.status == 1);
        CHECK_THAT(refused.err, mentions("wonderland generate word-search --list '" + file + "'"));
    }
    const CommandResult made = run_command({"generate", "word-search", "--list", file});
    CHECK_THAT(made.out, mentions("title: Orchard\n") && mentions("find:\nWALNUT\nFIG\n"));
    CHECK(run_command({"check", folder.write("level.txt", made.out)}).status == 0);
}

TEST_CASE("generate takes a list in JSON, and says when a file has none") {
    const TempFolder folder;
    const auto generate = [&](std::string_view text) {
        return run_command({"generate", "numbers-search", "--list", folder.write("list", text)});
    };
    CHECK_THAT(generate(R"({"numbers": [144, "007"]})").out, mentions("find:\n144\n007\n"));
    CHECK_THAT(generate("\n").err, mentions("there is no list here"));
}

TEST_CASE("generate keeps a number with a comma whole, or says that it is in doubt") {
    const auto generate = [](const char* find) {
        return run_command({"generate", "numbers-search", "--find", find});
    };
    CHECK_THAT(generate("1,250, 3,400").out, mentions("find:\n1,250\n3,400\n"));
    CHECK_THAT(generate("1,250").err, mentions("'1,250' could be one target or several"));
    CHECK_THAT(generate("3,75 = 1,5 × 2,5").out, mentions("find:\n3,75 = 1,5 × 2,5\n"));
}

TEST_CASE("check, generate and print give the right value of a wrong sum") {
    const TempFolder folder;
    const std::string file = folder.write("sums.txt", "find:\n145 = 12 × 12\n");
    for (const CommandResult& result :
         {run_command({"check", file}),
          run_command({"generate", "numbers-search", "--find", "145 = 12 × 12"}),
          run_command({"print", file, "-o", folder.path() / "sums.pdf"})}) {
        CHECK(result.status == 1);
        CHECK_THAT(result.err, mentions("'12 × 12' is 144, not 145"));
    }
}

TEST_CASE("A list in another script's code page is refused, and a Western one is read") {
    const TempFolder folder;
    const auto convert = [&](std::string_view bytes) {
        return run_command({"convert", folder.write("list.txt", bytes), "--to", "level"});
    };
    // Russian in Windows-1251, as a list and as a spaced grid, and Greek in Windows-1253.
    for (const char* bytes : {"title: Pets\nfind:\n\xEA\xEE\xF8\xEA\xE0\n\xEF\xB8\xF1\n",
                              "\xCA \xCE \xD2\n\xC4 \xCE \xCC\n\xD0 \xC0 \xCA\n\n\xCA\xCE\xD2\n",
                              "find: \xEC\xDE\xEB\xEF\n"}) {
        CHECK_THAT(convert(bytes).err, mentions("save it as UTF-8"));
    }
    CHECK_THAT(convert("find: \xE9t\xE9, \xE0, p\xE4\xE4, \xF6l").out,
               mentions("ÉTÉ\nÀ\nPÄÄ\nÖL\n"));
    CHECK_THAT(convert("find: 56 = 7 \xD7 8").out, mentions("56 = 7 × 8"));
}
