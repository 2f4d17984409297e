#include "app/park.hpp"
#include "store/backups.hpp"
#include "store/progress.hpp"
#include "support/bad_disks.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"
#include "support/keyboard_player.hpp"
#include "support/mentions.hpp"
#include "support/small_levels.hpp"

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

const std::string hub = "Pick an attraction";
const std::filesystem::path sample = source_path("tests/fixtures/profiles/v1.profile");

/// Closes the test's own connection, so that the file holds everything and can be tampered with.
std::filesystem::path let_go_of_store(Park& park) {
    park.database() = Database();
    return store_file(park.home().path());
}

} // namespace

TEST_CASE_METHOD(Park, "On a full disk a newcomer plays as a guest, and keeps it with a ticket") {
    const Listing listing = add_level("level.txt", diagonal_level);
    std::optional<FullDisk> full(std::in_place);
    open();
    let_play_run(1s);
    CHECK(shows("Not saving: the disk is full"));
    type("Ada");
    press("Return");
    REQUIRE(scene() == hub);
    go(go::Play{listing});
    win_by_keyboard(*this, *listing.level);
    press("Return");
    CHECK(accounts().all().empty());

    full.reset();
    let_play_run(5s);
    CHECK(shows("Playing as a guest"));
    go(go::Login{});
    type("Somebody else");
    press("Return", 2);
    CHECK_FALSE(shows("1 of "));
    send(WindowChange::close);
    REQUIRE(scene() == "Quit without saving?");
    press("Down");
    press("Return");
    type("Ada");
    press("Return", 2);
    CHECK(shows("1 of "));
    CHECK_FALSE(shows("guest"));
    CHECK(Progress(database(), 2).record(listing.content_id).is_cleared());
}

TEST_CASE_METHOD(Park, "A level cleared under another program's lock is kept through a quit") {
    const Listing listing = play(diagonal_level);
    database().run_script("BEGIN EXCLUSIVE");
    win_by_keyboard(*this, *listing.level);
    CHECK(shows("Results are kept"));
    go(go::Hub{player()});
    CHECK(shows("1 of "));
    send(WindowChange::close);
    CHECK_FALSE(is_open());

    CHECK_THAT(run_command({"account", "export", "Tester"}).out, mentions(listing.content_id));
    come_back();
    CHECK(shows("1 of "));
    CHECK_FALSE(record(listing).is_cleared());
    database().run_script("ROLLBACK");
    let_play_run(2s);
    CHECK(shows("Saving again"));
    CHECK(record(listing).is_cleared());
}

TEST_CASE_METHOD(Park, "Quitting asks first if a result could be written nowhere") {
    const Listing listing = play(diagonal_level);
    std::optional<FullDisk> full(std::in_place);
    win_by_keyboard(*this, *listing.level);
    if (GENERATE(true, false)) {
        send(WindowChange::close);
        send(WindowChange::close);
    } else {
        go(go::ParkMenu{});
        press("Up");
        press("Return");
    }
    REQUIRE(scene() == "Quit without saving?");
    SECTION("and Enter stays") {
        press("Return");
        CHECK(is_open());
        CHECK(scene() != "Quit without saving?");
    }
    SECTION("and saves if it now can") {
        press("Down");
        press("Return");
        REQUIRE(scene() == "Quit without saving?");
        full.reset();
        press("Return");
        CHECK_FALSE(is_open());
        CHECK(record(listing).is_cleared());
    }
    SECTION("and takes yes for an answer") {
        press("Up");
        press("Return");
        CHECK_FALSE(is_open());
    }
    SECTION("or a later close") {
        let_play_run(2s);
        send(WindowChange::close);
        CHECK_FALSE(is_open());
    }
}

TEST_CASE("With no threads, slow work waits for a frame and no input waits for it") {
    SlicedJobs jobs;
    Park park;
    const auto finish_jobs = [&] {
        do {
            park.skim();
        } while (jobs.take_step());
        park.skim();
    };
    park.use(jobs);
    park.open();
    park.type("Ada");
    park.press("Return");
    CHECK(park.scene() == "Ticket booth");
    finish_jobs();
    REQUIRE(park.scene() == "Your ticket");
    park.press("Return");
    CHECK(park.shows("levels"));

    park.drop(source_path("tests/fixtures/levels/v1"));
    CHECK(park.scene() == "Pick an attraction");
    finish_jobs();
    CHECK(park.scene() != "Pick an attraction");

    park.go(go::ExportProfile{});
    CHECK(files_in(park.home().path() / "profiles").empty());
    finish_jobs();
    park.drop(files_in(park.home().path() / "profiles").at(0));
    finish_jobs();
    park.press("Return");
    park.press("Escape");
    CHECK(park.accounts().all().size() == 1);
    finish_jobs();
    CHECK(park.scene() == "Your ticket");
}

TEST_CASE_METHOD(Park, "The store dropped on the window is refused by name") {
    enter();
    drop(store_file(home().path()));
    CHECK(shows("own saved data"));
}

TEST_CASE_METHOD(Park, "With the booth closed, damage lets no stranger in") {
    const Ticket member = issue("Ada").ticket;
    if (GENERATE(true, false)) {
        back_up(database(), wall_time_now());
    }
    accounts().set_booth_open(false);
    scribble(let_go_of_store(*this), 0, 40);
    const int button = GENERATE(0, 1, 2);
    open();
    REQUIRE(scene() == "Saved data is damaged");
    press("Down", button);
    for (int count = 0; count < 4 && is_open() && scene() != "Sign in"; ++count) {
        let_play_run(1s);
        press("Return");
    }
    if (is_open()) {
        for (int control = 0; control < 4; ++control) {
            press("Return");
            press("Tab");
            REQUIRE(scene() == "Sign in");
        }
        press("Tab"); // Past "Lost ticket?".
        type(member.digits());
        press("Return");
        CHECK(scene() == hub);
    }
    CHECK_THAT(run_command({"account", "booth"}).out, !mentions("open"));
}

TEST_CASE_METHOD(Park, "A damaged store's backup is offered at launch") {
    accounts().set_remembered(issue("Ada").account.id, true);
    back_up(database(), wall_time_now());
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
        REQUIRE(scene() == "Sign in");

        press("shift+Tab");
        press("Return");
        type("Guest");
        press("Return");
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
    back_up(database(), wall_time_now());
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
    click_on("Export profile");
    REQUIRE(scene() == "Export a profile");
    const auto file = files_in(home().path() / "profiles").at(0);
    CHECK(file.filename() == "s.profile");

    open();
    click_on("Import profile");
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
