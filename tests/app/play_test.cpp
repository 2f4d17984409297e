#include "app/park.hpp"
#include "engine/base/random.hpp"
#include "engine/games/registry.hpp"
#include "engine/games/search/game.hpp"
#include "scenes/attractions.hpp"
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

void do_something(Park& park, Random& random) {
    static constexpr std::array keys{
        "Return", "Return", "Return", "Escape", "Tab",    "shift+Tab", "Space",    "Up",
        "Down",   "Left",   "Right",  "H",      "F",      "R",         "PageDown", "Backspace",
        "Home",   "ctrl+V", "ctrl+A", "F11",    "Delete", "Keypad 3"};
    static constexpr std::array texts{"7", "4 2", "-.", "é%s##"};
    const auto anywhere = [&] {
        const int x = random.below(1100) - 50;
        return Point{to_float(x), to_float(random.below(800) - 40)};
    };
    park.let_play_run(Millis{random.below(900)});
    if (const int roll = random.below(100); roll < 55) {
        park.press(random.pick(keys));
    } else if (roll < 65) {
        park.type(random.pick(texts));
    } else if (roll < 80) {
        park.click(anywhere());
    } else if (roll < 88) {
        park.move_to(anywhere());
    } else if (roll < 94) {
        random.chance(50) ? park.hold_button() : park.release_button();
    } else if (roll < 97) {
        park.send(ScrollInput{random.below(7) - 3});
    } else if (roll < 98) {
        park.send(WindowChange::focus_lost);
    } else {
        park.draw();
    }
}

} // namespace

TEST_CASE("Every game has an attraction") {
    for (const Game* game : all_games()) {
        CHECK(attraction_of(*game).game == game);
    }
}

TEST_CASE_METHOD(Park, "Every shipped level with a known solution is won by keyboard") {
    const Catalog catalog(std::array{source_path("levels")});
    enter();
    for (const Game* game : all_games()) {
        int won = 0;
        for (const Shelf* shelf : catalog.shelves_of(*game)) {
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
    const Listing listing = play(diagonal_level);
    hold("R");
    let_play_run(held);
    release("R");
    let_play_run(2s);
    draw();
    win_by_keyboard(*this, *listing.level);
    CHECK(record(listing).best_time == (restarts ? 2000ms : 2s + held));
}

TEST_CASE_METHOD(Park, "A hint makes the result an assisted one") {
    const Listing listing = play(diagonal_level);
    press("H");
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
    press("Tab");
    press("Return");
    REQUIRE(scene() == "Diagonal");
    win_by_keyboard(*this, *sound.level);
    CHECK(record(sound).is_cleared());
}

TEST_CASE_METHOD(Park, "Random input in any scene breaks nothing") {
    const Listing search = add_level("search.txt", diagonal_level);
    const Listing trail = add_level("trail.txt", one_trail_level);
    std::vector<Route> starts{go::Login{},
                              go::ShowTicket{issue("Ada")},
                              go::ParkMenu{},
                              go::Settings{},
                              go::Play{search},
                              go::Play{trail},
                              go::Results{{search}, {{true, 12s}}}};
    for (const Game* game : all_games()) {
        starts.emplace_back(go::Levels{game});
    }
    Random random("monkey");
    for (const Route& start : starts) {
        enter();
        resize(random.chance(25) ? Point{640, 480} : size);
        go(start);
        for (int step = 0; step < 80 && is_open(); ++step) {
            INFO("step " << step << ", at " << scene());
            REQUIRE_NOTHROW(do_something(*this, random));
        }
    }
}

} // namespace wonderland::test
