#include "app/browser.hpp"
#include "engine/format/zip.hpp"
#include "files/run_files.hpp"
#include "support/keyboard_player.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"
#include "support/small_levels.hpp"
#include "support/sprinter.hpp"

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;
using Names = std::vector<std::string>;

const std::string pets = "title: Pets\nfind:\ncat\ndog\n";

Names names_in_zip(const std::filesystem::path& zip) {
    return map_to_vector(read_zip(read_bytes(zip), 1U << 24U).value(), &ZipEntry::name);
}

TEST_CASE_METHOD(Browser, "An export is handed over once as it is made, and again on asking") {
    enter();
    go(go::ExportStatistics{});
    skim();
    CHECK(downloads() == Names{"tester-statistics.csv"});
    click_on("Download again");
    CHECK(downloads().size() == 2);
    CHECK_THAT(read_bytes(last_download()), mentions("player,measure"));
    CHECK_FALSE(std::filesystem::exists(home().path() / "statistics"));
}

TEST_CASE_METHOD(Park, "A desktop opens an export only on asking") {
    enter();
    go(go::ExportStatistics{});
    CHECK(stand_in().handed_over.empty());
    click_on("Open it");
    CHECK(stand_in().handed_over == files_in(home().path() / "statistics"));
}

TEST_CASE_METHOD(Browser, "A class set prints its sheets at once, and its keys on asking") {
    open();
    click_on("Teachers: print a class set");
    click_on("My list");
    pick("Open a file of names", home().write("4b.txt", "Ada\nAlan\n"));
    pick("Open a file of them", home().write("pets.txt", "cat\ndog\nrabbit\n"));
    click_on("Make 2 sheets");
    CHECK(downloads() == Names{"pets.pdf"});
    click_on("Print the keys");
    CHECK(downloads() == Names{"pets.pdf", "keys-to-pets.pdf"});
}

TEST_CASE_METHOD(Browser, "A picture and its answer are one download") {
    enter();
    go(go::Print{"Pets", {level_of(pets)}});
    click_on("SVG");
    click_on("Make the SVG");
    REQUIRE(downloads() == Names{"pets.zip"});
    CHECK(names_in_zip(last_download()) == Names{"pets/answer.svg", "pets/puzzle.svg"});
}

TEST_CASE_METHOD(Browser, "A downloaded profile isn't offered to the next player, and imports") {
    enter();
    click_on("Menu");
    click_on("Download profile");
    REQUIRE(downloads() == Names{"tester.profile"});
    open();
    click_on("Import profile");
    CHECK_FALSE(shows("tester"));
    pick("Open a file", last_download());
    click_on("Import");
    CHECK(scene() == "Your ticket");
    CHECK(accounts().all().size() == 2);
}

TEST_CASE_METHOD(Browser, "A level is picked into the workshop, and downloaded as it stands") {
    enter();
    go(go::WorkshopMenu{});
    pick("Open a file", home().write("in.txt", pets));
    REQUIRE(scene() == "Workshop");
    click_on("Level");
    click_on("Download the level");
    CHECK(downloads() == Names{"pets.txt"});
    CHECK(content_id(level_of(read_bytes(last_download()))) == content_id(level_of(pets)));
}

TEST_CASE_METHOD(Browser, "A pack goes out as a ZIP file, which can be played or added again") {
    enter();
    go(go::Packs{});
    type("Zoo");
    press("Return");
    click_on("Zoo · 0 levels");
    pick("Add levels from files", home().write("a.txt", pets));
    drop(home().write("b.txt", "title: Birds\nfind:\nowl\nemu\n"));
    drop(home().write("c.txt", "grid:\n1 2\n3\n"));
    CHECK(shows("c.txt: Line"));
    click_on("Download the pack");
    const auto zip = last_download();
    CHECK(names_in_zip(zip) == Names{"zoo/01-pets.txt", "zoo/02-birds.txt", "zoo/pack.txt"});

    std::filesystem::remove_all(home().path() / "levels");
    come_back();
    pick("Open a file", zip);
    CHECK(shows("Birds"));

    go(go::Packs{});
    pick("Add a pack from a ZIP file", zip);
    CHECK(shows("Zoo · 2 levels"));
}

TEST_CASE_METHOD(Browser, "A ZIP file can't write outside its folder, and a bad one says why") {
    enter();
    const std::string outside = (home().path() / "escaped.txt").string();
    const std::vector<ZipEntry> entries{{"../../../.." + outside, pets}, {"._pets.txt", pets}};
    drop(home().write("odd.zip", write_zip(entries)));
    CHECK(shows("it has no levels"));
    drop(home().write("cut.zip", write_zip(entries).substr(0, 90)));
    CHECK(shows("cut short"));
    drop(home().write("whole-path.zip", write_zip(std::vector<ZipEntry>{{outside, pets}})));
    CHECK(shows("Pets"));
    CHECK_FALSE(std::filesystem::exists(outside));
}

TEST_CASE_METHOD(Browser, "A picked recipe is kept among the player's own, and downloads") {
    enter();
    const std::string recipe = read_bytes(source_path("assets/books/example.book"));
    drop(home().write("elsewhere/tiny.book", recipe));
    click_on("Download the recipe");
    CHECK(downloads() == Names{"tiny.book"});
    press("Escape");
    CHECK(read_bytes(home().path() / "books/tiny.book") == read_bytes(last_download()));
}

TEST_CASE_METHOD(Browser, "A run's replay and its splits download") {
    enter();
    const auto replay = std::make_shared<const Replay>(Sprinter().finish().replay());
    go(go::RaceResults{{.category = small_pack()}, replay->course, replay->attempt, replay});
    click_on("Download replay");
    CHECK(load_replay(last_download()).replay.has_value());
    click_on("Export splits");
    CHECK(last_download().extension() == ".lss");
}

TEST_CASE_METHOD(Browser, "No screen speaks of what a browser lacks") {
    enter();
    const Listing broken = add_level("broken.txt", "grid:\n1 2\n3\n");
    const Listing sound = add_level("pets.txt", pets);
    const auto check_words = [&] {
        for (const char* lacking : {"/tmp", "path", "Drop a", "drop", "folder", "'wonderland",
                                    "LiveSplit Server", "Quit"}) {
            CAPTURE(scene(), lacking);
            CHECK_FALSE(shows(lacking));
        }
    };
    for (const Route& route :
         std::vector<Route>{go::ParkMenu{}, go::ExportProfile{}, go::ImportProfile{},
                            go::LostTicket{}, go::ExportStatistics{}, go::Play{broken},
                            go::ClassSet{}, go::WorkshopMenu{}, go::Packs{}}) {
        go(route);
        check_words();
    }
    go(go::Settings{});
    click_on("Play");
    check_words();
    go(go::Edit{sound.path});
    click_on("Level");
    press("ctrl+S");
    check_words();
}

TEST_CASE_METHOD(Browser, "Where there is no quitting, some screen is always left") {
    open();
    send(WindowChange::close);
    CHECK(scene() == "Ticket booth");
    enter();
    send(WindowChange::close);
    CHECK(scene() == "Sign in");
}

TEST_CASE_METHOD(Browser, "Storage trouble is told once the clock stops, and offers the profile") {
    const Listing listing = play(diagonal_level);
    stand_in().storage_trouble = "the browser's storage is full";
    let_play_run(2s);
    CHECK(shows("Not saving: the browser's storage is full."));
    REQUIRE(stage().top().is_running());
    win_by_keyboard(*this, *listing.level);
    press("Return");
    skim();
    let_play_run(2s);
    CHECK(shows("Nothing can be saved"));
    click_on("Download my profile");
    CHECK_THAT(read_bytes(last_download()), mentions(listing.content_id));
    click_on("Done");

    go(go::Edit{listing.path});
    press("ctrl+S");
    let_play_run(2s);
    CHECK(shows("kept only until you close this page"));
    CHECK_FALSE(shows("Saved"));
    CHECK(scene() == "Workshop");

    stand_in().storage_trouble.clear();
    CHECK(shows("Saving again"));
    CHECK_FALSE(shows("Not saving"));
}

} // namespace
} // namespace wonderland::test
