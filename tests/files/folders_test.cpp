#include "engine/games/registry.hpp"
#include "files/catalog.hpp"
#include "files/pack.hpp"
#include "files/text_file.hpp"
#include "platform/desktop/thread_jobs.hpp"
#include "support/mentions.hpp"
#include "support/temp_folder.hpp"

#include <sys/stat.h>

using namespace wonderland;
using namespace wonderland::test;
using namespace std::string_literals;
namespace fs = std::filesystem;

namespace {

const std::string small = "grid: 123\nfind: 123\n";

} // namespace

TEST_CASE("a text file reads the same in each encoding") {
    const TempFolder folder;
    for (const std::string& bytes : {"é€"s, "\xEF\xBB\xBFé€"s, "\xE9\x80"s,
                                     "\xFF\xFE\xE9\0\xAC\x20"s, "\xFE\xFF\0\xE9\x20\xAC"s}) {
        CHECK(read_text_file(folder.write("a.txt", bytes)).value() == "é€");
    }
}

TEST_CASE("a file that is missing, huge or not text is refused with the cause") {
    const TempFolder folder;
    for (const std::string& bytes : {"a\0b"s, "\xFF\xFE\x41"s, "\xEF\xBB\xBF\xE9"s}) {
        CHECK_THAT(read_text_file(folder.write("a.txt", bytes)).error(), mentions("UTF-8"));
    }
    CHECK_THAT(read_text_file(folder.path() / "none").error(), mentions("can't read"));
    CHECK_THAT(read_text_file(folder.path()).error(), mentions("can't read"));
    fs::resize_file(folder.path() / "a.txt", 33U << 20U);
    CHECK_THAT(read_text_file(folder.path() / "a.txt").error(), mentions("over 32 MiB"));
}

TEST_CASE("writing a file keeps its permissions and the links to it, and leaves no draft") {
    const TempFolder folder;
    const fs::path file = folder.path() / "new" / "a.txt";
    REQUIRE(write_file_atomically(file, "old").has_value());
    const auto private_file = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(file, private_file);
    fs::create_symlink(file, folder.path() / "link");
    REQUIRE(write_file_atomically(folder.path() / "link", "new").has_value());
    CHECK(read_bytes(file) == "new");
    CHECK(fs::status(file).permissions() == private_file);
    CHECK(std::distance(fs::directory_iterator(file.parent_path()), {}) == 1);
}

TEST_CASE("writing never replaces a pipe or a folder") {
    const TempFolder folder;
    const fs::path pipe = folder.path() / "pipe";
    REQUIRE(mkfifo(pipe.c_str(), 0600) == 0);
    CHECK_THAT(write_file_atomically(pipe, "x").error(), mentions("not an ordinary file"));
    CHECK(fs::is_fifo(pipe));
    folder.write("full/a.txt", "x");
    CHECK_THAT(write_file_atomically(folder.path() / "full", "x").error(), mentions("can't write"));
    CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 2);
}

TEST_CASE("a pack is its folder's text files in natural order") {
    const TempFolder folder;
    for (const char* name :
         {"10.txt", "9.TXT", "b2.txt", "B10.txt", "01.txt", ".hidden.txt", "notes.md"}) {
        folder.write(fs::path("03-big-top") / name, small);
    }
    const Pack pack = load_pack(folder.path() / "03-big-top");
    std::string names;
    for (const fs::path& path : pack.level_paths) {
        names += path.filename().string() + ' ';
    }
    CHECK(names == "01.txt 9.TXT 10.txt b2.txt B10.txt ");
    CHECK(pack.info.title == "Big top");
    folder.write("03-big-top/pack.txt", "title: The Ring");
    CHECK(load_pack(pack.folder).info.title == "The Ring");
    CHECK(load_pack(pack.folder).level_paths == pack.level_paths);
}

TEST_CASE("packs are found at any depth, once each, even through a loop of links") {
    const TempFolder folder;
    for (const char* name : {"10/a.txt", "2/deep/a.txt", ".git/a.txt"}) {
        folder.write(name, small);
    }
    fs::create_directory_symlink(folder.path(), folder.path() / "2" / "loop");
    const auto packs = find_packs(folder.path());
    REQUIRE(packs.size() == 2);
    CHECK(packs[0].folder.filename() == "deep");
    CHECK(packs[1].folder.filename() == "10");
}

TEST_CASE("a catalog reads again only the levels that have changed") {
    const TempFolder folder;
    folder.write("a/1.txt", small);
    folder.write("a/2.txt", small);
    ThreadJobs threads;
    SlicedJobs slices;
    const std::array<Jobs*, 3> kinds{&jobs_at_once(), &threads, &slices};
    Catalog catalog(std::array{folder.path()}, *kinds[GENERATE(0, 1, 2)]);
    const auto scan_until = [&](const auto& is_done) {
        while (!is_done()) {
            slices.take_step();
            catalog.refresh();
        }
    };
    scan_until([&] { return !catalog.packs_of(numbers_search).empty(); });
    const auto levels = [&] { return catalog.packs_of(numbers_search).at(0)->levels; };
    const auto before = levels();
    CHECK_FALSE(catalog.refresh());

    folder.write("a/2.txt", "title: Changed\n" + small);
    folder.write("a/3.txt", small);
    scan_until([&] { return levels().size() == 3 && levels()[1].title == "Changed"; });
    const auto after = levels();
    REQUIRE(after.size() == 3);
    CHECK(after[0].level->puzzle == before[0].level->puzzle);
    CHECK(after[1].title == "Changed");
}

TEST_CASE("a broken level is listed with its error while the rest stay playable") {
    const TempFolder folder;
    const auto first = folder.write("a/1.txt", small);
    folder.write("a/2.txt", small + "999");
    folder.write("a/3.txt", "\0"s);
    folder.write("a/4.txt", "game: memory-trail");
    const auto last = folder.write("b/1.txt", "title: Last\n" + small);
    const Catalog catalog(std::vector{folder.path(), folder.path() / "absent"});

    const Game& search = numbers_search;
    const auto packs = catalog.packs_of(search);
    REQUIRE(packs.size() == 2);
    const auto& levels = packs[0]->levels;
    REQUIRE(levels.size() == 3);
    CHECK(levels[0].level.has_value());
    CHECK_THAT(levels[1].error, mentions("Line 3, column 1: '999' is not in the grid"));
    CHECK_THAT(levels[2].error, mentions("not a text file"));
    CHECK(catalog.after(search, first)->title == "Last");
    CHECK(catalog.after(search, last) == nullptr);
    CHECK(catalog.packs_of(memory_trail).size() == 1);
}
