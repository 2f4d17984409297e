#include "app/park.hpp"
#include "store/backups.hpp"
#include "support/bad_disks.hpp"
#include "support/catch.hpp"

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

const std::string hub = "Pick an attraction";
const std::filesystem::path sample = source_path("tests/fixtures/profiles/v1.profile");

/// Closes the test's own connection, so that the file holds everything and can be tampered with.
std::filesystem::path let_go_of_store(Park& park) {
    park.database() = Database::in_memory();
    return store_file(park.home().path());
}

} // namespace

TEST_CASE_METHOD(Park,
                 "On a full disk a newcomer gets in, is told, and is saved once there is room") {
    std::optional<FullDisk> full(std::in_place);
    open();
    type("Ada");
    press("Return", 2);
    CHECK(scene() == hub);
    let_play_run(10min);
    CHECK(shows("Not saving: the disk is full"));
    CHECK(accounts().all().empty());

    full.reset();
    let_play_run(5s);
    CHECK(shows("Saving again"));
    CHECK_FALSE(shows("Not saving"));
    CHECK(accounts().remembered().at(0).name == "Ada");
}

TEST_CASE_METHOD(Park, "A damaged store's backup is offered at launch") {
    accounts().set_remembered(issue("Ada").account.id, true);
    back_up(home().path(), wall_time_now());
    scribble(let_go_of_store(*this), 0, 40);
    open();
    REQUIRE(scene() == "Saved data is damaged");
    SECTION("and taken") {
        press("Return", 3);
        CHECK(scene() == hub);
        CHECK(shows("Ada"));
        CHECK_FALSE(shows("Not saving"));
    }
    SECTION("and starting afresh takes a second press, which a double click isn't") {
        press("Down");
        press("Return", 2);
        CHECK(scene() == "Saved data is damaged");
        let_play_run(1s);
        press("Return", 2);
        CHECK(scene() == "Ticket booth");
        CHECK(files_in(home().path() / "damaged").size() == 1);
    }
    SECTION("or put off") {
        press("Down", 2);
        press("Return");
        let_play_run(5s);
        CHECK(shows("Not saving: the saved data is damaged"));
        CHECK(scene() == "Ticket booth");

        // The guest has Ada's id, and must not touch her bookmarks.
        type("Guest");
        press("Return", 2);
        REQUIRE(scene() == hub);
        go(go::Play{add_level("two.txt", "grid:\n1 2\n3 4\nfind:\n12\n34\n")});
        for (const char* key : {"Space", "Right", "Space", "Escape"}) {
            press(key);
        }
        CHECK(scene() == "Paused");
        CHECK(files_in(home().path() / "bookmarks").empty());
    }
}

TEST_CASE_METHOD(Park, "Damage that a menu runs into brings the offer too") {
    accounts().set_remembered(issue("Ada").account.id, true);
    back_up(home().path(), wall_time_now());
    ruin_table(let_go_of_store(*this), "bests");
    open();
    press("Return");
    let_play_run(2s);
    CHECK(shows("Not saving"));
    REQUIRE(scene() == "Saved data is damaged");
    press("Return", 3);
    CHECK(scene() == hub);
}

TEST_CASE_METHOD(Park, "A newer store is refused in the window") {
    database().run_script("PRAGMA user_version = 999");
    const std::filesystem::path file = let_go_of_store(*this);
    const std::string before = read_bytes(file);
    open();
    CHECK(scene() == "Can't use the saved data");
    press("Return");
    CHECK(scene() == "Ticket booth");
    CHECK(shows("Not saving"));
    CHECK(read_bytes(file) == before);
}

TEST_CASE_METHOD(Park,
                 "The hub's menu exports a profile under a safe name, and the login offers it") {
    const Account player = issue("../=%s##\"<&>").account;
    open();
    go(go::Hub{player});
    press("Escape");
    press("Down", 3);
    press("Return");
    REQUIRE(scene() == "Export a profile");
    const auto file = files_in(home().path() / "profiles").at(0);
    CHECK(file.filename() == "s.profile");

    open();
    press("shift+Tab", 2);
    press("Return");
    REQUIRE(scene() == "Import a profile");
    press("Return", 2);
    CHECK(scene() == "Your ticket");
    CHECK(accounts().all().at(1).name == player.name);
}

TEST_CASE_METHOD(Park, "A dropped profile is imported, unless the booth is closed") {
    const bool is_open = GENERATE(true, false);
    accounts().set_booth_open(is_open);
    open();
    drop(sample);
    REQUIRE(scene() == "Import a profile");
    press("Return");
    CHECK(scene() == (is_open ? "Your ticket" : "Sign in"));
    CHECK(accounts().all().size() == (is_open ? 1 : 0));
}

} // namespace wonderland::test
