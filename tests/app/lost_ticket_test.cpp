#include "app/browser.hpp"
#include "files/profile_file.hpp"
#include "files/recovery_slip.hpp"
#include "store/profile.hpp"

namespace wonderland::test {
namespace {

/// Ada and then Bob have tickets, and Ada has a slip.
struct SharedBrowser : Browser {
    SharedBrowser() {
        open();
        go(go::ShowTicket{ada});
        click_on("Download a recovery slip");
        slip = read_bytes(last_download());
        open();
        click_on("Lost ticket?");
    }

    bool works(const IssuedTicket& issued) {
        return accounts().sign_in(issued.ticket.digits(), wall_time_now()).has_value();
    }

    IssuedTicket ada = issue("Ada");
    IssuedTicket bob = issue("Bob");
    std::string slip;
};

TEST_CASE_METHOD(SharedBrowser, "A recovery slip gets its owner a new ticket, once") {
    pick("Open my slip", last_download());
    CHECK(shows("This is the slip of Ada."));
    CHECK(works(ada));
    click_on("Get a new ticket");
    REQUIRE(scene() == "Your ticket");
    click_on("My own device: remember me");
    CHECK(accounts().remembered().at(0).id == ada.account.id);
    CHECK(accounts().all().size() == 2);
    CHECK_FALSE(works(ada));
    CHECK(works(bob));

    go(go::LostTicket{});
    paste(slip);
    CHECK(shows("opens no account"));
}

TEST_CASE_METHOD(SharedBrowser, "A slip is known at the login too, however it was kept") {
    press("Escape");
    SECTION("in a mail") {
        paste("Hi Mum,\r\n\r\n> " + slip);
    }
    SECTION("saved again as UTF-16") {
        std::string wide = "\xFF\xFE";
        for (const char letter : slip) {
            wide += {letter, '\0'};
        }
        drop(home().write("slip.txt", wide));
    }
    CHECK(shows("This is the slip of Ada."));
}

TEST_CASE_METHOD(SharedBrowser, "Nothing that another player has or can make opens an account") {
    CHECK_FALSE(shows("Ada"));
    const std::string key = slip_key_in(slip);
    const std::string stored =
        database().text("SELECT value FROM preferences WHERE key = 'recovery-slip'");
    for (const std::string& guess : {key.substr(0, key.size() - 1), stored, std::string("0")}) {
        paste(write_recovery_slip("Ada", guess));
        CHECK(shows("opens no account"));
    }
    paste("Ada");
    CHECK(shows("no recovery slip"));

    paste(write_recovery_slip("Ada", accounts().issue_slip(bob)));
    CHECK(shows("This is the slip of Bob."));
}

TEST_CASE_METHOD(SharedBrowser, "A profile proves nothing, and starts an account of its own") {
    const Profile profile = export_profile(database(), ada.account);
    CHECK(profile.preferences.empty());
    drop(home().write("ada.profile", write_profile(profile)));
    click_on("Import");
    CHECK(accounts().all().size() == 3);
    CHECK(works(ada));
    CHECK(accounts().owner_of_slip(slip_key_in(slip)).value().id == ada.account.id);
}

TEST_CASE_METHOD(SharedBrowser, "A slip doesn't undo a revoked ticket, even once it is on show") {
    paste(slip);
    accounts().revoke(ada.account.id);
    click_on("Get a new ticket");
    CHECK(shows("opens no account"));
    CHECK(accounts().get(ada.account.id).value().ticket_hash.empty());
}

TEST_CASE_METHOD(Park, "On a desktop a slip is copied and pasted, and the command is named") {
    open();
    go(go::ShowTicket{issue("Ada")});
    click_on("Copy a recovery slip");
    open();
    click_on("Lost ticket?");
    CHECK(shows("wonderland account reissue"));
    click_on("Paste my slip");
    click_on("Get a new ticket");
    CHECK(scene() == "Your ticket");
}

} // namespace
} // namespace wonderland::test
