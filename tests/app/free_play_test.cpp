#include "app/park.hpp"
#include "engine/games/registry.hpp"
#include "engine/speedrun/board_code.hpp"
#include "engine/speedrun/share_code.hpp"
#include "platform/clipboard.hpp"
#include "store/progress.hpp"
#include "support/catch.hpp"
#include "support/keyboard_player.hpp"
#include "support/level_text.hpp"

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view small_search =
    "title: Small\nmedals: 1:00 2:00 3:00\ngame: numbers-search\ndifficulty: easy\nseed: 1\n";

/// The symbols of the board that is on the screen, and not of the medals beside it.
std::string board_on(Park& park) {
    std::string symbols;
    for (const auto& [text, lettering] : park.skim()) {
        symbols += lettering.wanted == 0 && lettering.pixels.x < Park::size.x * 0.7F ? text : "";
    }
    return symbols;
}

std::string copied_code(Park& park) {
    park.press("Escape");
    park.click_on("Copy its code");
    park.press("Escape");
    return clipboard_text();
}

/// As a friend would get it.
Level board_of(const std::string& code, const Listing& listing) {
    const std::array installed{Category(Category::Kind::level, listing.title, {*listing.level})};
    return read_share_code(code, installed).value().legs.front().level;
}

void win(Park& park, const Level& level, Millis after) {
    park.let_play_run(after);
    win_by_keyboard(park, level);
    park.press("Return");
    REQUIRE(park.scene() == "Results");
}

TEST_CASE_METHOD(Park, "Two presses deal a board, one deals the next, and each kind has a best") {
    enter();
    go(go::Levels{&numbers_search});
    press("N");
    press("Return");
    REQUIRE(scene() == "Numbers Search: Easy");
    const std::string first = board_on(*this);
    press("N");
    CHECK(board_on(*this) != first);

    const FreeBoard board = read_board_code(copied_code(*this)).value();
    win(*this, board.deal().value(), 5s);
    CHECK(shows("Your first record for this kind of board."));
    const Progress progress(database(), player().id);
    CHECK(progress.record(board.kind.id()).best_time >= 5s);
    CHECK_FALSE(progress.record(BoardKind{&numbers_search, Difficulty::hard}.id()).best_time);
    press("Escape");
    CHECK(scene() == "Numbers Search");
}

TEST_CASE_METHOD(Park, "Free play remembers its choice, and a code gives the board for practice") {
    enter();
    go(go::FreePlay{&numbers_search});
    click_on("Medium");
    click_on("Deal a new board");
    const std::string dealt = board_on(*this);
    const std::string code = copied_code(*this);

    come_back();
    go(go::FreePlay{&numbers_search});
    press("Return");
    CHECK(scene() == "Numbers Search: Medium");

    go(go::FreePlay{&zero_hunt});
    click_on("More…");
    copy_to_clipboard(code + "0");
    click_on("Paste");
    CHECK(shows("typo"));
    copy_to_clipboard(code);
    click_on("Paste");
    CHECK(board_on(*this) == dealt);
    CHECK(shows("Practice: no medal"));
}

TEST_CASE("No input or frame waits for a board to be dealt, and Esc gives the wait up") {
    SlicedJobs jobs;
    Park park;
    park.use(jobs);
    park.enter();
    while (jobs.take_step()) {
    }
    park.go(go::FreePlay{&numbers_search});
    park.press("Return");
    CHECK(park.scene() == "Free play");
    const bool gives_up = GENERATE(false, true);
    if (gives_up) {
        park.press("Escape");
    }
    while (jobs.take_step()) {
    }
    park.skim();
    CHECK(park.scene() == (gives_up ? "Pick an attraction" : "Numbers Search: Easy"));
}

TEST_CASE_METHOD(Park, "Retry deals a twin that can win a medal, and the same board wins none") {
    const Listing listing = play(small_search);
    win(*this, *listing.level, 150s);
    CHECK(shows("Bronze medal!"));

    click_on("Same board");
    win(*this, *listing.level, 1s);
    CHECK(shows("A known board sets no record."));
    CHECK(record(listing).best_time >= 150s);

    press("R");
    const Level twin = board_of(copied_code(*this), listing);
    CHECK(content_id(twin) != listing.content_id);
    win(*this, twin, 10s);
    CHECK(shows("Gold medal!"));
    CHECK(record(listing).best_time < 20s);
}

TEST_CASE_METHOD(Park,
                 "A board that was only looked at is seen, even after a restart of the game") {
    const Listing listing = play(small_search);
    const std::string written = board_on(*this);
    come_back();
    go(go::Play{listing});
    CHECK(board_on(*this) != written);

    go(go::Play{.listing = listing, .board = go::Play::Board::written});
    CHECK(board_on(*this) == written);
    CHECK(shows("Practice: no medal"));
}

TEST_CASE_METHOD(Park, "A twin that was left goes on, even after practice on the written board") {
    const Listing listing = play(small_search);
    go(go::Play{listing});
    let_play_run(1s);
    const Level twin = board_of(copied_code(*this), listing);
    Cell cursor;
    key_in(*this, twin.puzzle->start("")->best_move().value().move, cursor);
    const std::string left = board_on(*this);

    come_back();
    go(go::Play{.listing = listing, .board = go::Play::Board::written});
    win(*this, *listing.level, 1s);
    go(go::Play{listing});
    REQUIRE(scene() == "Paused");
    press("Return");
    CHECK(board_on(*this) == left);
    CHECK(shows("Resumed: no medal"));
}

TEST_CASE_METHOD(Park, "The results name the place that leaving them leads to") {
    const Listing listing = add_level("small.txt", small_search);
    enter();
    go(go::Play{.listing = listing, .is_from_hub = true});
    win(*this, *listing.level, 1s);
    CHECK_FALSE(shows("Levels"));
    click_on("Park");
    CHECK(scene() == "Pick an attraction");
}

TEST_CASE_METHOD(Park, "A technique that was told is listed in the statistics, with its practice") {
    const Listing listing = play(small_search);
    press("H", 2);
    const std::string technique(listing.level->puzzle->start("")->advice().value().technique);
    win(*this, *listing.level, 1s);
    CHECK(shows("medal!"));

    go(go::Statistics{});
    press("H");
    CHECK(shows("Numbers Search: " + technique));
    click_on("Practice");
    CHECK(shows("Pause"));
}

} // namespace
} // namespace wonderland::test
