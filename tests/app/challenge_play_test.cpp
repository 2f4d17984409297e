#include "app/browser.hpp"
#include "app/row_challenge.hpp"
#include "platform/clipboard.hpp"
#include "support/catch.hpp"

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

ChallengeResult verified(std::string_view text) {
    Diagnostics diagnostics;
    auto result = read_result(text, diagnostics);
    INFO(render(diagnostics, "result", text));
    REQUIRE(result);
    return std::move(*result);
}

ChallengeResult copied_result(Park& park) {
    REQUIRE(park.scene() == "Your result");
    park.click_on("Copy my result");
    const Shared shared = read_link(clipboard_text()).value();
    REQUIRE(shared.kind == Shared::Kind::result);
    return verified(shared.text);
}

/// As after a reload, or a killed window.
void reopen(Park& park, const Challenge& challenge) {
    park.open();
    open_challenge(park, challenge);
}

void give_up(Park& park, std::string_view how) {
    park.press("Escape");
    park.click_on("Give up");
    REQUIRE(park.scene() == "Give up?");
    park.click_on(how);
}

bool offers(Park& park, Action action) {
    return std::ranges::count(park.stage().top().key_hints(), action, &KeyHint::action) > 0;
}

TEST_CASE("A pupil with no ticket opens a link, plays level after level, and gets their result") {
    Park park(GENERATE(Point{Park::size}, Point{360, 640}));
    park.open();
    park.go(
        go::Link{write_link({Shared::Kind::challenge, write_challenge(row_challenge())}).value()});
    park.compose();
    REQUIRE(park.scene() == "Challenge");
    CHECK(park.shows("2 levels. Timed. No hints."));
    park.click_on("Start");
    CHECK(park.shows("Type your name first."));
    park.click_on("Your name");
    start_as(park, "Zoë");
    REQUIRE(park.scene() == "Row 1");
    clear_row(park);
    CHECK(park.shows("Level 1 cleared in 0:02"));
    park.let_play_run(1min);
    park.click_on("Next level");
    clear_row(park);
    CHECK(park.shows("All 2 in 0:04"));

    const ChallengeResult result = copied_result(park);
    CHECK(result.player == "Zoë");
    CHECK(map_to_vector(result.plays, time_spent) == std::vector<Millis>{2s, 2s});
    CHECK(park.accounts().all().empty());
}

TEST_CASE_METHOD(Park, "A challenge's level has no way to its answers, and no retry") {
    enter();
    open_challenge(*this, row_challenge(1));
    start_as(*this, "Ada");
    CHECK_FALSE((offers(*this, Action::hint) || offers(*this, Action::restart)));
    for (const char* key : {"H", "F1", "K", "E", "N", "F5", "ctrl+P"}) {
        press(key);
    }
    drop(home().write("level.txt", "grid:\n12\n34\nfind: 12"));
    hold("R");
    let_play_run(3s);
    compose();
    release("R");
    REQUIRE(scene() == "Row 1");
    clear_row(*this);
    const ChallengeResult result = copied_result(*this);
    CHECK(result.plays.at(0).history().size() == 2);
    CHECK(time_spent(result.plays.at(0)) == 5s);
}

TEST_CASE_METHOD(Park, "An untimed challenge with hints shows no time, and records the hints") {
    Challenge challenge = row_challenge(1);
    challenge.is_timed = false;
    challenge.allows_hints = true;
    reopen(*this, challenge);
    start_as(*this, "Ada");
    CHECK(offers(*this, Action::hint));
    press("H");
    CHECK_FALSE((shows("0:") || shows("+10")));
    clear_row(*this);
    CHECK(shows("Level 1: cleared"));
    CHECK_FALSE(shows("0:"));
    CHECK(copied_result(*this).plays.at(0).history().front().kind == Act::Kind::nudge);
}

TEST_CASE_METHOD(Park, "A killed challenge resumes where it was, with its time and its misses") {
    reopen(*this, row_challenge());
    start_as(*this, "Ada");
    clear_row(*this);
    press("Return");
    drag_digits(*this, "5", "7", 2s);
    drag_digits(*this, "1", "3", 1s);
    let_play_run(4s);
    compose();

    reopen(*this, row_challenge());
    let_play_run(1h);
    click_on("I'm Ada (level 2)");
    REQUIRE(scene() == "Paused");
    click_on("Resume");
    drag_digits(*this, "4", "6", 1s);
    press("Return");
    const ChallengeResult result = copied_result(*this);
    const Playthrough& second = result.plays.at(1);
    CHECK(time_spent(second) - second.penalties() == 8s);
    CHECK(std::ranges::count(second.history(), Act::Kind::move, &Act::kind) == 3);
}

TEST_CASE_METHOD(Park, "Pupils who share a machine, or a name, each keep their own attempt") {
    reopen(*this, row_challenge());
    start_as(*this, "Ada");
    clear_row(*this);
    click_on("Finish later");
    start_as(*this, "ada ");
    click_on("No, I'm another Ada");
    REQUIRE(scene() == "Row 1");
    give_up(*this, "Stop and hand in");
    const ChallengeResult other = copied_result(*this);
    CHECK(other.player == "ada");
    CHECK_FALSE(other.plays.at(0).is_over());

    click_on("Next player");
    start_as(*this, "Ada");
    click_on("I'm Ada (level 2)");
    click_on("Next level");
    clear_row(*this);
    const ChallengeResult first = copied_result(*this);
    CHECK(first.entry != other.entry);
    CHECK(first.plays.size() == 2);
}

TEST_CASE_METHOD(Park, "Giving up is asked once, and may skip just one level") {
    reopen(*this, row_challenge(3));
    start_as(*this, "Ada");
    give_up(*this, "Keep playing");
    REQUIRE(scene() == "Row 1");
    let_play_run(7s);
    give_up(*this, "Skip this level");
    CHECK(shows("Level 1 not finished"));
    press("Return");
    clear_row(*this);
    click_on("Give up");
    click_on("Stop and hand in");
    CHECK(map_to_vector(copied_result(*this).plays, time_spent) == std::vector<Millis>{7s, 2s});
}

TEST_CASE_METHOD(Browser, "A result can be had again later, even after a second attempt") {
    reopen(*this, row_challenge(1));
    start_as(*this, "../Ada");
    clear_row(*this);
    const ChallengeResult first = copied_result(*this);
    click_on("Try again");
    give_up(*this, "Stop and hand in");

    reopen(*this, row_challenge(1));
    click_on("I'm ../Ada (finished)");
    click_on("Save it as a file");
    const ChallengeResult second = verified(read_bytes(last_download()));
    CHECK(second.attempt == 2);
    CHECK(second.entry == first.entry);
    press("Tab", 3);
    press("Left");
    click_on("Save it as a file");
    CHECK(read_bytes(last_download()) == write_result(first));
    CHECK(downloads() ==
          std::vector<std::string>{"ada-class-4b-b-s-attempt-2.result", "ada-class-4b-b-s.result"});
}

TEST_CASE_METHOD(Park, "A challenge is still played, with a warning, where nothing can be stored") {
    home().write("challenges", "A file, where a folder should be");
    reopen(*this, row_challenge(1));
    start_as(*this, "Ada");
    clear_row(*this);
    CHECK(shows("Keep this window open."));
    CHECK(copied_result(*this).plays.at(0).is_over());
}

TEST_CASE_METHOD(Park, "A damaged challenge, or a damaged attempt, is refused with the reason") {
    open();
    drop(home().write("cut.challenge", write_challenge(row_challenge()).substr(0, 90)));
    CHECK(shows("cut off"));

    reopen(*this, row_challenge());
    start_as(*this, "Ada");
    const auto entry = files_in(home().path() / "challenges" / row_challenge().id()).at(0);
    std::filesystem::resize_file(entry / "1.partial", 100);
    reopen(*this, row_challenge());
    click_on("I'm Ada (level 1)");
    CHECK(shows("That play is damaged"));
}

} // namespace
} // namespace wonderland::test
