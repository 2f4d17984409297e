#include "app/park.hpp"
#include "engine/games/registry.hpp"
#include "gallery/exhibits.hpp"
#include "games/registry.hpp"
#include "platform/clock.hpp"
#include "scenes/park/ride_clock.hpp"
#include "scenes/park/suggestion.hpp"
#include "support/catch.hpp"
#include "support/stored.hpp"

#include <set>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

/// Whether the next tenth of a second would look different.
bool is_moving(Park& park) {
    const auto look = [&] {
        std::uint64_t hash = 0;
        for (const DrawList::Piece& piece : park.compose().pieces()) {
            hash = stir(hash, piece.hash);
        }
        return hash;
    };
    const std::uint64_t before = look();
    park.let_play_run(100ms);
    return look() != before;
}

TEST_CASE("Each attraction has a ride of its own, and the coaster is left for Speedrun") {
    std::set rides{Ride::coaster};
    for (const Attraction* attraction : all_attractions()) {
        CHECK(rides.insert(attraction->ride).second);
    }
}

TEST_CASE_METHOD(Park, "Every ride is opened by a click on its sign, on whichever page it is") {
    enter();
    preferences().text_percent = GENERATE(100, 200);
    for (const Game* game : all_games()) {
        const auto words = skim();
        if (std::ranges::count(words, game->name, &Words::text) == 0) {
            click_on("More rides");
        }
        click_on(game->name);
        CHECK(scene() == game->name);
        press("Escape");
    }
}

TEST_CASE_METHOD(Park, "The arrows go along the two rows of rides, and round their ends") {
    const auto reached_by = [&](std::initializer_list<const char*> keys) {
        is_open() ? take_over() : enter();
        for (const char* key : keys) {
            press(key);
        }
        press("Return");
        return scene();
    };
    CHECK(reached_by({}) == "Numbers Search");
    CHECK(reached_by({"Right", "Right", "Right"}) == "Rush");
    CHECK(reached_by({"Left"}) == "Zero Hunt");
    CHECK(reached_by({"Left", "Right"}) == "Numbers Search");
    CHECK(reached_by({"Down"}) == "Color Drop");
    CHECK(reached_by({"Down", "Up"}) == "Numbers Search");
    CHECK(reached_by({"Down", "Left"}) == "Category Clash");
    CHECK(reached_by({"Down", "Right", "Right", "Right", "Right"}) == "Latin Square");
    CHECK(reached_by({"Down", "Down"}) == levels_of(numbers_search).front().title);
}

TEST_CASE_METHOD(Park,
                 "The gate, the Daily and the stars lead to their screens, as do their keys") {
    const auto scene_after = [&](const auto& step) {
        is_open() ? take_over() : enter();
        step();
        return scene();
    };
    const std::string night = scene_after([&] { go(go::Night{}); });
    CHECK(scene_after([&] { click_on("A Night"); }) == night);
    CHECK(scene_after([&] { press("N"); }) == night);
    const std::string daily = scene_after([&] { go(go::Daily{}); });
    CHECK(scene_after([&] { click_on("Today's Daily"); }) == daily);
    CHECK(scene_after([&] { press("Y"); }) == daily);
    CHECK(scene_after([&] { click_on("0"); }) == scene_after([&] { go(go::Prizes{}); }));
}

TEST_CASE_METHOD(Park, "The ride that has the focus tells what it is") {
    enter();
    CHECK(shows(attraction_of(numbers_search).blurb));
    press("Right");
    CHECK(shows(attraction_of(memory_trail).blurb));
    CHECK_FALSE(shows(attraction_of(numbers_search).blurb));
}

TEST_CASE_METHOD(Park, "A lit park moves, is still before the window rests, and wakes again") {
    enter();
    light_rides(*this, 1);
    const Instant woken = now();
    let_play_run(1s);
    CHECK(is_moving(*this));
    let_play_run(woken + duration::wakeful - now());
    REQUIRE(activity() == App::Activity::resting);
    CHECK_FALSE(is_moving(*this));
    move_to({1, 1});
    CHECK(is_moving(*this));
    preferences().reduced_motion = true;
    CHECK_FALSE(is_moving(*this));
}

TEST_CASE("The rides' clock never jumps, however it is woken") {
    constexpr Millis frame = 50ms;
    const Millis woken_again = GENERATE(Millis{500}, Millis{8000}, Millis{60'000});
    RideClock clock;
    const Instant start{1h};
    clock.advance(start - 10min);
    clock.wake(start);
    clock.advance(start);
    float fastest = 0;
    float sharpest = 0;
    float longest = 0;
    for (Millis time = frame; time <= woken_again + duration::wakeful; time += frame) {
        const RideMotion before = clock.motion();
        if (time == woken_again) {
            clock.wake(start + time);
        }
        clock.advance(start + time);
        fastest = std::max(fastest, clock.motion().speed);
        sharpest = std::max(sharpest, std::abs(clock.motion().speed - before.speed));
        longest = std::max(longest, std::abs(clock.motion().seconds - before.seconds));
    }
    CHECK(fastest == 1);
    CHECK(sharpest < 0.06F);
    CHECK(longest < 0.051F);
    CHECK(clock.motion().speed == 0);
}

struct Newcomer : Park {
    Catalog catalog{std::array{source_path("levels")}};
    PlayerStatus status;
    int plays = 0;

    Newcomer() { enter(); }

    std::string advice() {
        const Progress progress(database(), player().id);
        return suggest(catalog, progress, Scorecard(progress, catalog), status).detail;
    }
    /// Clears the next search, or with `as`, stores a play of that game instead.
    void finish(std::string_view as = "") {
        const Level level = *levels_of(numbers_search)[as.empty() ? plays : 0].level;
        StoredPlay play = play_of(level, {true, 9s}, wall_time_now() + 1s * plays++);
        play.game = as.empty() ? play.game : std::string(as);
        save_records(database(), player().id, {.plays = {play}});
    }
};

TEST_CASE_METHOD(Newcomer, "A newcomer is led through two levels, a won Night and the Daily") {
    for (int level = 0; level < 2; ++level) {
        CHECK(advice().ends_with("in Numbers Search"));
        finish();
    }
    CHECK(advice() == "Spend a Night at the Fair");
    status.night.is_under_way = true;
    CHECK(advice() == "Your Night at the Fair");
    status.night = {.has_played = true};
    finish("night");
    CHECK(advice() == "Win your first Night");
    status.night.won = 1;
    finish("night");
    CHECK(advice() == "Solve the Daily, and share it");
    status.daily.solved = 1;
    CHECK(advice() == "The rest of today's Daily");
    status.daily = {.solved = 4, .puzzles = 4, .days_done = 1};
    CHECK(advice().ends_with("in Memory Trail"));
}

TEST_CASE_METHOD(Newcomer, "A player who passes over the Night and the Daily is left in peace") {
    std::string story;
    for (int level = 0; level < 10; ++level) {
        const std::string words = advice();
        story += words.starts_with("Spend") ? 'N' : words.starts_with("Solve") ? 'D' : '.';
        finish();
    }
    CHECK(story == "..NNNDD...");
}

TEST_CASE_METHOD(Newcomer, "After three Nights lost, the Daily is proposed instead") {
    status.night.has_played = true;
    for (int night = 0; night < 3; ++night) {
        finish("night");
    }
    CHECK(advice() == "Solve the Daily, and share it");
}

} // namespace
} // namespace wonderland::test
