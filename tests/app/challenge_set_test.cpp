#include "app/park.hpp"
#include "engine/challenge/challenge.hpp"
#include "engine/games/registry.hpp"
#include "platform/clipboard.hpp"
#include "support/catch.hpp"
#include "support/own_page.hpp"

namespace wonderland::test {
namespace {

Challenge set_and_copy(Park& park) {
    park.click_on("Set it");
    REQUIRE(park.scene() == "Hand it out");
    park.click_on("Copy link");
    Diagnostics diagnostics;
    return read_challenge(read_link(clipboard_text()).value().text, diagnostics).value();
}

TEST_CASE("A teacher with no ticket sets the class set's topic as a challenge, and it plays") {
    Park park(GENERATE(Point{Park::size}, Point{360, 640}));
    park.open();
    park.go(go::ClassSet{});
    park.press("Up");
    park.click_on("Set it as a challenge");
    REQUIRE(park.scene() == "Set a challenge");
    park.click_on("Timed");
    park.click_on("Hints allowed");
    const Challenge challenge = set_and_copy(park);
    CHECK(challenge.title == "Times tables 6 to 9");
    CHECK(challenge.terms() == "3 levels. No clock. Hints allowed.");
    CHECK(park.shows("with no address"));

    park.go(go::Link{clipboard_text()});
    park.compose();
    park.type("Ada");
    park.press("Return");
    CHECK(park.scene() == "Sums 1");
}

TEST_CASE_METHOD(Park, "A pack is set as a challenge from its menu") {
    enter();
    go(go::Levels{&numbers_search});
    send(ActionInput{Action::share, true});
    click_on("Set as a challenge");
    press("Tab", 2);
    type("Club night");
    click_on("Different boards for each player");
    const Challenge challenge = set_and_copy(*this);
    CHECK(challenge.title == "Club night");
    CHECK(challenge.has_twins);
    CHECK(challenge.levels.size() > usual_challenge_levels);
}

TEST_CASE_METHOD(Park, "A pack is chosen in the form, less the levels that can't be set") {
    open();
    go(go::SetChallenge{});
    click_on("A pack");
    press("Tab");
    for (auto left = all_games().size(); left > 0 && !shows("Category Clash"); --left) {
        press("Right");
    }
    CHECK(shows("0 levels."));
    click_on("Set it");
    CHECK(shows("Choose other levels first."));
    press("Tab", 4);
    press("Right");
    CHECK(set_and_copy(*this).levels.size() > usual_challenge_levels);
}

TEST_CASE("A challenge goes out as a page, a file and, once it has an address, a card") {
    const OwnPage page;
    Park park;
    park.enter();
    park.go(go::WorkshopMenu{});
    park.click_on("Set a challenge");
    const Challenge challenge = set_and_copy(park);
    const auto saved = [&](std::string_view extension) {
        return read_bytes(park.home().path() / "pages" /
                          fmt::format("times-tables-6-to-9{}", extension));
    };
    park.click_on("Save a page");
    CHECK(saved(".html") == OwnPage::with_link(clipboard_text()));
    park.click_on("Save as a file");
    CHECK(saved(".challenge") == write_challenge(challenge));
    park.click_on("Print a card");
    CHECK(park.shows("needs the address"));

    park.click_on("The game's web address");
    park.type("https://school.example/");
    park.click_on("Print a card");
    CHECK(saved(".pdf").starts_with("%PDF"));
    park.click_on("Copy link");
    CHECK(clipboard_text().starts_with("https://school.example/#"));
}

} // namespace
} // namespace wonderland::test
