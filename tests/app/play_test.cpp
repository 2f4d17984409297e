#include "app/park.hpp"
#include "engine/games/registry.hpp"
#include "games/registry.hpp"
#include "support/catch.hpp"
#include "support/keyboard_player.hpp"
#include "support/small_levels.hpp"

#include <array>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

/// Has the diagonal level's title, and nothing else of it.
constexpr std::string_view other_level =
    "title: Diagonal\ngame: numbers-search\n\ngrid:\n4 5 6\n7 0 7\n\nfind:\n456\n";

} // namespace

TEST_CASE("Every game has one attraction, with an emblem") {
    for (const Game* game : all_games()) {
        CHECK(attraction_of(*game).game == game);
        CHECK(std::ranges::count(all_games(), game) == 1);
        CHECK(Art(source_path("assets/art")).rasterize(fmt::format("booth-{}", game->id), 8));
    }
    CHECK(all_attractions().size() == all_games().size());
}

TEST_CASE_METHOD(Park, "Every shipped search and written trail is won by keyboard") {
    const Catalog catalog(std::array{source_path("levels")});
    enter();
    for (const Game* game : {&numbers_search, &memory_trail, &word_search_game}) {
        int won = 0;
        for (const PackListing* shelf : catalog.packs_of(*game)) {
            for (const Listing& listing : shelf->levels) {
                INFO(listing.path);
                REQUIRE(listing.level);
                if (is_predictable(*listing.level)) {
                    go(go::Play{listing});
                    win_by_keyboard(*this, *listing.level);
                    REQUIRE(record(listing).best_time);
                    press("Return");
                    REQUIRE(scene() == "Results");
                    press("Escape");
                    ++won;
                }
            }
        }
        CHECK(won > 0);
    }
}

TEST_CASE("A paused frame shows nothing of the board") {
    const auto frames_of = [](std::string_view level) {
        Park park;
        park.play(level);
        Screenshot playing = park.screenshot();
        park.press("Escape");
        REQUIRE(park.scene() == "Paused");
        return std::pair(std::move(playing), park.screenshot());
    };
    const auto [one_playing, one_paused] = frames_of(diagonal_level);
    const auto [other_playing, other_paused] = frames_of(other_level);
    CHECK(one_playing != other_playing);
    CHECK(one_paused == other_paused);
}

TEST_CASE_METHOD(Park, "A time comes from the input's stamps, whatever frames are drawn") {
    const int frames = GENERATE(0, 3);
    const auto pass = [&](Millis time) {
        for (int frame = 0; frame < frames; ++frame) {
            let_play_run(17ms);
            draw();
        }
        let_play_run(time - frames * 17ms);
    };
    const Listing listing = play(diagonal_level);
    pass(1234ms);
    send(WindowChange::focus_lost);
    pass(60s);
    press("Escape");
    pass(1001ms);
    win_by_keyboard(*this, *listing.level);
    CHECK(record(listing).best_time == 2235ms);
}

TEST_CASE_METHOD(Park, "The results follow a win by themselves") {
    win_by_keyboard(*this, *play(diagonal_level).level);
    CHECK(scene() == "Diagonal");
    let_play_run(duration::burst);
    draw();
    CHECK(scene() == "Results");
}

TEST_CASE_METHOD(Park, "Restarting takes a hold of the key, and a tap does nothing") {
    const auto [held, restarts] = GENERATE(std::pair(duration::restart_hold - 1ms, false),
                                           std::pair(duration::restart_hold, true));
    play(diagonal_level);
    hold("R");
    let_play_run(held);
    release("R");
    let_play_run(2s);
    CHECK(shows(format_time(restarts ? 2000ms : 2s + held)));
    CHECK(shows("a new board") == restarts);
}

TEST_CASE_METHOD(Park, "A hint makes the result an assisted one") {
    const Listing listing = play(diagonal_level);
    press("H", 3);
    win_by_keyboard(*this, *listing.level);
    CHECK(record(listing).best_assisted_time);
    CHECK_FALSE(record(listing).best_time);
}

TEST_CASE_METHOD(Park, "Memory Trail ignores typing while the trail shows") {
    const Listing listing = play(one_trail_level);
    let_play_run(1s);
    type("9");
    press("Return");
    type("9");
    let_play_run(4s);
    type("4");
    press("Return");
    CHECK(record(listing).best_time == 5s);
}

TEST_CASE_METHOD(Park, "Losing the last life leads to the results, with nothing cleared") {
    const Listing listing = play(one_trail_level);
    let_play_run(5s);
    type("7");
    press("Return", 2);
    CHECK(scene() == "Results");
    CHECK_FALSE(record(listing).is_cleared());
}

TEST_CASE_METHOD(Park, "A broken level is listed, and the rest of its pack plays") {
    const Listing broken = add_level("1.txt", "game: numbers-search\n\ngrid:\n1 2\n3\n");
    const Listing sound = add_level("2.txt", diagonal_level);
    REQUIRE_FALSE(broken.error.empty());
    enter();
    go(go::Levels{&numbers_search});
    // The player's own packs come last.
    press("Left");
    press("Down", 20);
    press("Return");
    draw();

    // The broken one has the focus.
    press("Return");
    CHECK(scene() == "Broken level");
    draw();
    press("Escape");
    CHECK(scene() == "Numbers Search");

    press("Tab");
    press("Return");
    REQUIRE(scene() == "Diagonal");
    win_by_keyboard(*this, *sound.level);
    CHECK(record(sound).is_cleared());
}

TEST_CASE_METHOD(Park, "A broken level starts, paused, as soon as its file is mended") {
    enter();
    go(go::Play{add_level("level.txt", "game: numbers-search\n\ngrid:\n1 2\n3\n")});
    REQUIRE(scene() == "Broken level");
    const Listing mended = add_level("level.txt", diagonal_level);
    let_play_run(1s);
    draw();
    REQUIRE(scene() == "Paused");
    let_play_run(60s);
    press("Escape");
    let_play_run(2s);
    win_by_keyboard(*this, *mended.level);
    CHECK(record(mended).best_time == 2s);
}

TEST_CASE_METHOD(Park, "A dropped level is played, and its time is kept") {
    const TempFolder folder;
    const Listing listing = list_level(folder.write("gift.txt", diagonal_level));
    enter();
    drop(listing.path);
    REQUIRE(scene() == "Diagonal");
    win_by_keyboard(*this, *listing.level);
    CHECK(record(listing).is_cleared());
}

TEST_CASE_METHOD(Park, "A dropped pack opens in the level list, at its first level") {
    const TempFolder folder;
    folder.write("1.txt", one_trail_level);
    enter();
    drop(folder.path());
    REQUIRE(scene() == "Memory Trail");
    press("Return");
    CHECK(scene() == "One trail");
}

TEST_CASE_METHOD(Park, "Dropping what is no level opens nothing playable") {
    const TempFolder folder;
    enter();
    drop(folder.path());
    CHECK(scene() == "Pick an attraction");
    drop(folder.write("photo.png", "\x89PNG\r\n\x1a\n"));
    CHECK(scene() == "Broken level");
    CHECK_NOTHROW(draw());
}

} // namespace wonderland::test
