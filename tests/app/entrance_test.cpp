#include "app/park.hpp"
#include "engine/base/random.hpp"
#include "platform/clipboard.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"
#include "support/keyboard_player.hpp"
#include "support/small_levels.hpp"

namespace wonderland::test {
namespace {

const std::string hub = "Pick an attraction";

void try_number(Park& park, const std::string& number) {
    park.press("ctrl+A");
    park.type(number);
    park.press("Return");
}

/// A number that passes the check but was never issued.
std::string strangers_number() {
    Random random("stranger");
    return Ticket::draw([&](int bound) { return random.below(bound); }).digits();
}

std::string mistyped(std::string number) {
    number[5] = number[5] == '0' ? '1' : '0';
    return number;
}

} // namespace

TEST_CASE_METHOD(Park, "A name is kept as typed, whatever it would mean to a format or a widget") {
    const std::string name = "%s%n ##Zoë {} wasd";
    open();
    REQUIRE(scene() == "Ticket booth");
    type(name);
    press("Return");
    REQUIRE(scene() == "Your ticket");
    draw();
    CHECK(accounts().all().at(0).name == name);

    press("Down");
    press("Return");
    open();
    draw();
    press("Return");
    CHECK(scene() == hub);
}

TEST_CASE_METHOD(Park, "Pressing Enter through the booth never has the player remembered") {
    open();
    type("Ada");
    const int presses = GENERATE(1, 2, 3);
    press("Return", presses);
    open();
    press("Return", 3);
    CHECK(scene() == "Sign in");
    CHECK(accounts().all().size() == 1);
    CHECK(accounts().remembered().empty());
}

TEST_CASE_METHOD(Park, "A player who has lost their ticket is signed out at the next screen") {
    const Listing listing = play(diagonal_level);
    const std::string how = GENERATE("revoke", "reissue", "delete");
    REQUIRE(run_command({"account", how, "Tester"}, "y\n").status == 0);
    win_by_keyboard(*this, *listing.level);
    press("Return");
    CHECK(scene() == (how == "delete" ? "Ticket booth" : "Sign in"));
    CHECK(record(listing).is_cleared() == (how == "reissue"));
    press("Escape", 2);
    CHECK(scene() == (how == "delete" ? "Ticket booth" : "Sign in"));
}

TEST_CASE_METHOD(Park, "A player who was forgotten since the login listed them can't sign in") {
    accounts().set_remembered(issue("Ada").account.id, true);
    open();
    accounts().set_remembered(1, false);
    press("Return");
    CHECK(scene() == "Sign in");
}

TEST_CASE_METHOD(Park, "Going back is a next screen too") {
    enter();
    press("Escape");
    accounts().revoke(player().id);
    press("Escape");
    CHECK(scene() == "Sign in");
}

TEST_CASE_METHOD(Park, "The booth gives no ticket without a name") {
    open();
    type("  ");
    press("Return");
    CHECK(scene() == "Ticket booth");
    CHECK(accounts().all().empty());
}

TEST_CASE_METHOD(Park, "A typo and an unknown ticket are each refused in their own words") {
    const Ticket ticket = issue("Ada").ticket;
    open();
    const auto complaint_ink = [&] { return screenshot().count(night_theme().bad); };
    const int with_none = complaint_ink();

    try_number(*this, mistyped(ticket.digits()));
    const int for_typo = complaint_ink();
    try_number(*this, strangers_number());
    const int for_stranger = complaint_ink();
    CHECK(scene() == "Sign in");
    CHECK(for_typo > with_none);
    CHECK(for_stranger > with_none);
    CHECK(for_typo != for_stranger);

    try_number(*this, ticket.grouped());
    CHECK(scene() == hub);
}

TEST_CASE_METHOD(Park, "After many misses even the right number has to wait") {
    const Ticket ticket = issue("Ada").ticket;
    database().run("UPDATE booth SET misses = 20, last_miss = ?", wall_time_now() - Millis{61'000});
    open();
    try_number(*this, strangers_number());
    try_number(*this, ticket.digits());
    CHECK(scene() == "Sign in");

    database().run("UPDATE booth SET last_miss = last_miss - 61000");
    press("Return");
    CHECK(scene() == hub);
}

TEST_CASE_METHOD(Park, "A number can be pasted") {
    copy_to_clipboard(issue("Ada").ticket.grouped() + "\n");
    open();
    press("ctrl+V");
    press("Return");
    CHECK(scene() == hub);
}

TEST_CASE_METHOD(Park, "A player is remembered only on asking, and until forgotten") {
    const Ticket ticket = issue("Ada").ticket;
    open();
    try_number(*this, ticket.digits());
    REQUIRE(scene() == hub);
    CHECK(accounts().remembered().empty());

    open();
    press("Tab");
    press("Space");
    press("shift+Tab");
    try_number(*this, ticket.digits());
    open();
    press("Return");
    CHECK(scene() == hub);

    open();
    press("Tab");
    press("Return");
    CHECK_FALSE(accounts().remembered().empty()); // It asks to be sure.
    press("Return");
    CHECK(accounts().remembered().empty());
    CHECK(scene() == "Sign in");
}

TEST_CASE_METHOD(Park, "Signing out leaves no way back but the ticket") {
    enter();
    press("Escape");
    REQUIRE(scene() == "Menu");
    press("Up", 2);
    press("Return");
    REQUIRE(scene() == "Sign in");
    press("Return");
    press("Escape", 2);
    CHECK(scene() == "Sign in");
}

TEST_CASE_METHOD(Park, "A closed booth can't be reached, and tickets still work") {
    accounts().set_booth_open(false);
    open();
    REQUIRE(scene() == "Sign in");
    for (int control = 0; control < 8; ++control) {
        press("Tab");
        press("Return");
        if (scene() == "Lost ticket") {
            CHECK_FALSE(shows("Import"));
            press("Escape");
        }
        REQUIRE(scene() == "Sign in");
    }
    try_number(*this, issue("Ada").ticket.digits());
    CHECK(scene() == hub);
}

TEST_CASE_METHOD(Park, "A mouse alone can take a ticket") {
    open();
    for (const char* key :
         {"Keyboard", "A", "d", "x", "Erase", "a", "Space", "B", "Shift", "J", "Done"}) {
        click_on(key);
    }
    REQUIRE(scene() == "Your ticket");
    CHECK(accounts().all().at(0).name == "Ada BJ");
}

TEST_CASE_METHOD(Park, "A mouse alone can sign in") {
    const Ticket ticket = issue("Ada").ticket;
    open();
    click_on("Keyboard");
    for (const char digit : ticket.digits()) {
        click_on({&digit, 1});
    }
    click_on("Done");
    CHECK(scene() == hub);
}

} // namespace wonderland::test
