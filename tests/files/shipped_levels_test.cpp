#include "engine/base/range.hpp"
#include "engine/base/unicode.hpp"
#include "engine/games/search/puzzle.hpp"
#include "engine/run/proof.hpp"
#include "engine/search/matcher.hpp"
#include "files/level_file.hpp"
#include "files/pack.hpp"
#include "support/catch.hpp"
#include "support/temp_folder.hpp"

#include <map>
#include <set>

namespace wonderland {
namespace {

std::vector<Pack> shipped_packs() {
    auto packs = find_packs(test::source_path("levels"));
    REQUIRE_FALSE(packs.empty());
    return packs;
}

std::vector<LevelFile> shipped_levels() {
    std::vector<LevelFile> files;
    for (const Pack& pack : shipped_packs()) {
        for (const auto& path : pack.level_paths) {
            const LevelFile& file = files.emplace_back(load_level(path, Strictness::playable));
            INFO(file.report());
            REQUIRE(file.level);
        }
    }
    return files;
}

TEST_CASE("each game ships its full count of levels") {
    std::map<std::string_view, int> counts;
    for (const LevelFile& file : shipped_levels()) {
        ++counts[file.level->game->id];
    }
    CHECK(counts["numbers-search"] == 36);
    CHECK(counts["memory-trail"] == 19);
    CHECK(counts["word-search"] == 6);
}

TEST_CASE("perfect play wins every shipped level, with time to spare for gold") {
    for (const LevelFile& file : shipped_levels()) {
        for (const char* seed : {"", "one", "two", "three"}) {
            CAPTURE(file.path, seed);
            const auto play = prove_winnable(*file.level, seed);
            REQUIRE(play);
            if (file.level->puzzle->is_timed()) {
                REQUIRE(file.level->written_medals);
                CHECK(play->finish()->time + Millis{5000} < file.level->written_medals->gold);
            }
        }
    }
}

TEST_CASE("no two shipped levels share a title or a puzzle") {
    std::set<std::string> titles;
    std::set<std::string> ids;
    for (const LevelFile& file : shipped_levels()) {
        CAPTURE(file.path);
        CHECK(titles.insert(file.level->title).second);
        CHECK(ids.insert(content_id(*file.level)).second);
    }
}

TEST_CASE("every shipped target is in its grid exactly once, and its clue fits the list") {
    for (const LevelFile& file : shipped_levels()) {
        CAPTURE(file.path);
        if (const auto* puzzle = dynamic_cast<const SearchPuzzle*>(file.level->puzzle.get())) {
            CHECK(puzzle->targets.size() <= 14);
            for (const auto& places : find_all(puzzle->board, series_of(puzzle->targets))) {
                CHECK(places.size() == 1);
            }
            for (const Target& target : puzzle->targets) {
                CHECK(display_width(target.label()) <= 26);
            }
        }
    }
}

TEST_CASE("the only shipped warnings are for the level about nested targets") {
    for (const LevelFile& file : shipped_levels()) {
        INFO(file.report());
        CHECK(file.diagnostics.list().size() == (file.level->title == "Nesting Dolls" ? 3U : 0U));
    }
}

TEST_CASE("shipped titles and tips fit the menus and the host's bubble") {
    for (const Pack& pack : shipped_packs()) {
        CAPTURE(pack.folder);
        CHECK(pack.report.empty());
        CHECK(display_width(pack.info.title) <= 18);
        CHECK(Range{1, 60}.contains(display_width(pack.info.about)));
    }
    for (const LevelFile& file : shipped_levels()) {
        CAPTURE(file.path);
        CHECK(display_width(file.level->title) <= 18);
        CHECK(Range{1, 70}.contains(display_width(file.level->tip)));
    }
}

} // namespace
} // namespace wonderland
