#include "app/park.hpp"
#include "engine/base/random.hpp"
#include "files/own_packs.hpp"
#include "support/bad_disks.hpp"
#include "support/catch.hpp"
#include "support/mentions.hpp"

namespace wonderland::test {
namespace {

namespace fs = std::filesystem;
using Lines = std::vector<std::string>;

const std::string small_search = "grid:\n1 2\n3 4\nfind: 12\n";

struct Shelf {
    TempFolder home;
    Drafts drafts{home.path()};
    OwnPacks packs{drafts};

    fs::path add(const std::string& name, const std::string& title = {}) const {
        return home.write("levels/" + name,
                          (title.empty() ? "" : "title: " + title + "\n") + small_search);
    }
    [[nodiscard]] Lines titles_in(int pack) const {
        return map_to_vector(packs.list().at(pack).level_paths, title_in_file);
    }
    [[nodiscard]] Lines pack_titles() const {
        return map_to_vector(packs.list(), [](const Pack& pack) { return pack.info.title; });
    }
};

} // namespace

TEST_CASE_METHOD(Shelf, "A pack takes any name, and stays in its folder", "[packs]") {
    const std::string name =
        GENERATE("../../out", "/etc", ".", "# a: b", "جدول الضرب", "九九 🎪", "🎪", "pack.txt");
    const fs::path first = packs.make(name).value();
    const fs::path second = packs.make(name).value();
    CHECK(first != second);
    CHECK(first.parent_path() == drafts.levels());
    CHECK(pack_titles() == Lines{name, name});
    CHECK_FALSE(packs.make("  "));
}

TEST_CASE_METHOD(Shelf, "Renaming a pack keeps the rest of its file", "[packs]") {
    const auto [before, after] = GENERATE(table<std::string, std::string>({
        {"\xEF\xBB\xBF# Ours\r\ntitle: Old\r\nabout: Fun\r\n", "# Ours\ntitle: New\nabout: Fun\n"},
        {"Old\n", "title: New\n"},
    }));
    const fs::path file = home.write("levels/a/Pack.txt", before);
    add("a/x.txt");
    REQUIRE(packs.rename(file.parent_path(), "New"));
    CHECK(read_bytes(file) == after);
    CHECK(files_in(file.parent_path()).size() == 2);
}

TEST_CASE_METHOD(Shelf, "Any shifts and moves give the order that a list would", "[packs]") {
    for (const char* name : {"a/1066.txt", "a/pond.txt", "a/zoo.txt", "b/b.txt"}) {
        add(name);
    }
    add("a/01-same.txt", "One");
    add("a/02-same.txt", "Two");
    add("b/same.txt", "Three");
    home.write("levels/a/pack.txt", "A");
    home.write("levels/b/pack.txt", "B");
    std::array model{titles_in(0), titles_in(1)};
    Random random("packs");
    for (int turn = 0; turn < 60; ++turn) {
        const int pack = static_cast<int>(random.below(2));
        Lines& titles = model[pack];
        if (titles.size() < 2) {
            continue;
        }
        const auto place = random.below(count_of(titles) - 1);
        const fs::path level = packs.list()[pack].level_paths[place];
        if (turn > 20 && random.chance(30)) {
            REQUIRE(packs.move(level, packs.list()[1 - pack].folder));
            model[1 - pack].push_back(titles[place]);
            titles.erase(titles.begin() + place);
        } else {
            REQUIRE(packs.shift(level, 1));
            std::swap(titles[place], titles[place + 1]);
        }
        REQUIRE(std::array{titles_in(0), titles_in(1)} == model);
    }
}

TEST_CASE_METHOD(Shelf, "Unsaved work and My Levels follow their packs", "[packs]") {
    Work saved{"title: Mine\n" + small_search};
    REQUIRE(drafts.save(saved));
    Work draft{"title: Draft\n", add("2024/x.txt")};
    add("2024/y.txt");
    REQUIRE(drafts.keep_unsaved(draft));
    REQUIRE(packs.shift(draft.file, 1));
    REQUIRE(packs.shift(saved.file.parent_path(), -1));
    CHECK(pack_titles() == Lines{"My Levels", "2024"});
    CHECK(drafts.unsaved().at(0).file == packs.list()[1].level_paths[1]);

    Work another{"title: Pack\n" + small_search};
    REQUIRE(drafts.save(another));
    CHECK(titles_in(0) == Lines{"Mine", "Pack"});
}

TEST_CASE_METHOD(Shelf, "A reorder that fails half way is undone", "[packs]") {
    const fs::path first = add("p/a.txt");
    add("p/b.txt");
    add("p/" + std::string(250, 'c') + ".txt", "Too long a name to take a number");
    Work draft{"title: Draft\n", first};
    REQUIRE(drafts.keep_unsaved(draft));
    const auto before = files_in(first.parent_path());
    CHECK_THAT(packs.shift(first, 1).error(), mentions("The order is as it was"));
    CHECK(files_in(first.parent_path()) == before);
    CHECK(drafts.unsaved().at(0).file == first);
}

TEST_CASE_METHOD(Shelf, "What has gone, or is not the player's, is refused", "[packs]") {
    const fs::path level = add("p/a.txt");
    const fs::path shipped = home.write("shipped/fair/1.txt", small_search);
    fs::create_directory_symlink(shipped.parent_path(), drafts.levels() / "link");
    CHECK(pack_titles() == Lines{"P"});
    CHECK_THAT(packs.shift(level.parent_path() / "b.txt", 1).error(), mentions("no longer there"));
    CHECK_FALSE(packs.move(shipped, level.parent_path()));
    CHECK_FALSE(packs.move(level, shipped.parent_path()));
    CHECK_FALSE(packs.rename(drafts.levels() / "link", "Mine"));
    {
        const FullDisk full;
        const bool is_copied = packs.copy(shipped.parent_path()).has_value();
        REQUIRE_FALSE(is_copied);
    }
    CHECK(files_in(drafts.levels()).size() == 2);
    REQUIRE(packs.copy(shipped.parent_path()));
    CHECK(pack_titles() == Lines{"Fair (copy)", "P"});
    CHECK(files_in(shipped.parent_path()) == std::vector{shipped});
}

TEST_CASE_METHOD(Park, "A level is saved into a new pack, and moved to another", "[packs]") {
    enter();
    go(go::Workshop{{"title: Pond\n" + small_search}});
    for (const std::string name : {"Year 4", "Year 5"}) {
        click_on("Level");
        click_on("A new pack's name");
        type(name);
        press("Return");
        press("ctrl+S");
        CHECK(scene() == "Workshop");
    }
    CHECK(files_in(home().path() / "levels/year-4").size() == 1);
    CHECK_THAT(read_bytes(home().path() / "levels/year-5/01-pond.txt"), mentions("title: Pond"));

    come_back();
    go(go::Workshop{{"title: Lake\n" + small_search}});
    press("ctrl+S");
    CHECK_THAT(read_bytes(home().path() / "levels/year-5/02-lake.txt"), mentions("title: Lake"));
}

TEST_CASE_METHOD(Park, "A controller moves a level down its pack, and on", "[packs]") {
    for (const char* name : {"a", "b", "c"}) {
        home().write(fmt::format("levels/p/{}.txt", name), small_search);
    }
    enter();
    go(go::WorkshopMenu{});
    click_on("Make, name and order packs");
    tap(PadButton::down, 2);
    tap(PadButton::a);
    REQUIRE(scene() == "Your pack");
    tap(PadButton::down, 4);
    tap(PadButton::a, 2);
    CHECK(map_to_vector(files_in(home().path() / "levels/p"), title_in_file) ==
          Lines{"B", "C", "A"});
    tap(PadButton::b, 2);
    click_on("A");
    CHECK(scene() == "Workshop");
}

} // namespace wonderland::test
