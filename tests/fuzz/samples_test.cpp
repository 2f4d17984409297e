#include "engine/base/text.hpp"
#include "engine/games/registry.hpp"
#include "fuzz/targets.hpp"
#include "support/catch.hpp"
#include "support/temp_folder.hpp"

using namespace wonderland;
using namespace wonderland::test;

TEST_CASE("The challenge fuzzer's promises hold for the stored samples, whole and cut") {
    for (const auto& file : files_in(source_path("tests/fixtures/challenges/v1"))) {
        INFO(file);
        const std::string text = read_bytes(file);
        CHECK_NOTHROW(fuzz::challenges(text));
        CHECK_NOTHROW(fuzz::challenges(text.substr(0, text.find("level 2")) + "end\n"));
    }
}

TEST_CASE("The level fuzzer's promises hold for a level of each game") {
    for (const std::string_view game : game_ids()) {
        const auto pack = files_in(source_path("levels") / game).front();
        INFO(pack);
        CHECK_NOTHROW(fuzz::levels(read_bytes(files_in(pack).front())));
    }
}

TEST_CASE("The replay fuzzer's promises hold for the stored replays and bookmark") {
    for (const auto& file : files_in(source_path("tests/fixtures/replays/v1"))) {
        INFO(file);
        CHECK_NOTHROW(fuzz::replays(read_bytes(file)));
    }
    CHECK_NOTHROW(fuzz::replays("grid:\n123\n456\nfind: 123, 456\n" +
                                read_bytes(source_path("tests/fixtures/bookmarks/v1.bookmark"))));
}

TEST_CASE("The link fuzzer's promises hold for the stored links and their texts") {
    for (const auto& file : files_in(source_path("tests/fixtures/links/v1"))) {
        INFO(file);
        CHECK_NOTHROW(fuzz::links(read_bytes(file)));
    }
}

TEST_CASE("The other fuzzers' promises hold for a few texts") {
    const std::string text = GENERATE(as<std::string>{}, "", "\xFF\xFE", "daily-2026-03-09",
                                      "1234 5678-9012 3456", "O W L\nB E E\n\nowl, bee");
    CHECK_NOTHROW(fuzz::layouts(text));
    CHECK_NOTHROW(fuzz::links(text));
    CHECK_NOTHROW(fuzz::share_codes(text));
    CHECK_NOTHROW(fuzz::tickets(text));
}

TEST_CASE("What the fuzzers have found stays mended") {
    const auto try_findings = [](std::string_view name, void (*target)(std::string_view)) {
        const auto files = files_in(source_path("tests/fixtures/findings") / name);
        REQUIRE_FALSE(files.empty());
        for (const auto& file : files) {
            INFO(file);
            CHECK_NOTHROW(target(read_bytes(file)));
        }
    };
    try_findings("layouts", fuzz::layouts);
    try_findings("levels", fuzz::levels);
}
