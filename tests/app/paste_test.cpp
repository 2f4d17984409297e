#include "app/browser.hpp"
#include "engine/games/registry.hpp"
#include "engine/night/level.hpp"
#include "engine/speedrun/board_code.hpp"
#include "engine/speedrun/share_code.hpp"
#include "platform/clipboard.hpp"
#include "scenes/speedrun/timed_daily.hpp"
#include "support/small_levels.hpp"
#include "support/sprinter.hpp"

namespace wonderland::test {
namespace {

const std::string hub = "Pick an attraction";

TEST_CASE_METHOD(Park, "Pasted text opens as a file of it would") {
    enter();
    copy_to_clipboard("title: Pasted pets\nfind:\ncat\ndog\n");
    press("ctrl+V");
    CHECK(scene() == "Pasted pets");

    come_back();
    paste("cat\r\nowl\r\nhorse\r\n");
    CHECK(scene() == "Make a puzzle of this list?");

    come_back();
    paste("grid:\n1 2\n3\n");
    CHECK(scene() == "Broken level");

    come_back();
    paste(write_replay(Sprinter().finish().replay()));
    CHECK(scene() == "A verified replay");
}

TEST_CASE_METHOD(Park, "Pasted text that leads nowhere says why") {
    const auto [text, words] = GENERATE(table<std::string, std::string>({
        {"", "no text on the clipboard"},
        {"?!", "no link, code, level or list"},
        {"ww-zero-hunt.easy.x-0000", "typo"},
        {share_code(deal(daily_category(timed_daily_date() + std::chrono::days{2}))), "opens on"},
    }));
    enter();
    paste(text);
    CHECK(scene() == hub);
    CHECK(shows(words));
}

TEST_CASE_METHOD(Park, "A code that is pasted at the hub opens its board, its Night or its run") {
    enter();
    paste(board_code({{&numbers_search, Difficulty::medium}, "k3x9"}) + "\n");
    skim();
    CHECK(scene() == "Numbers Search: Medium");

    come_back();
    paste(share_code(deal(daily_category(timed_daily_date()))));
    CHECK(scene() == "Get ready");

    come_back();
    paste(board_code({night_kind(Difficulty::easy, false), "k3x9"}));
    CHECK(stage().game_id() == night_game.id);
}

TEST_CASE_METHOD(Park, "Pasting doesn't interrupt a level") {
    play(diagonal_level);
    const std::string level = scene();
    REQUIRE(stage().top().is_running());
    paste("cat\nowl\nhorse\n");
    CHECK(scene() == level);
    CHECK(stage().top().is_running());
}

TEST_CASE_METHOD(Park, "The login's Paste button fills in the number") {
    copy_to_clipboard(issue("Ada").ticket.grouped() + "\r\n");
    open();
    click_on("Paste");
    click_on("Sign in");
    CHECK(scene() == hub);
}

TEST_CASE_METHOD(Browser, "With no keyboard, the key bar pastes into a field") {
    open();
    copy_to_clipboard("Zoë");
    click_on("Paste");
    click_on("Get my ticket");
    CHECK(accounts().all().at(0).name == "Zoë");
}

TEST_CASE_METHOD(Browser, "With no keyboard, the menu pastes anything else") {
    enter();
    click_on("Menu");
    copy_to_clipboard("cat\nowl\nhorse\n");
    click_on("Paste a link, a code or a list");
    CHECK(scene() == "Make a puzzle of this list?");
}

} // namespace
} // namespace wonderland::test
