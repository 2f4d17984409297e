#include "app/park.hpp"
#include "engine/games/registry.hpp"
#include "engine/speedrun/streak.hpp"
#include "files/bookmark.hpp"
#include "platform/clock.hpp"
#include "scenes/levels/scorecard.hpp"
#include "scenes/park/suggestion.hpp"
#include "support/catch.hpp"
#include "support/keyboard_player.hpp"
#include "support/level_text.hpp"
#include "support/stored.hpp"

#include <array>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view two_rows =
    "title: Two Rows\nmedals: 0:10 0:20 0:30\ngrid:\n123\n456\nfind: 123, 456\n";

void find_row(Park& park, int row) {
    Cell cursor;
    key_in(park, drag_move({{row, 0}, Direction::right, 3}), cursor);
    walk_cursor(park, cursor, {});
}

bool shows_a_time(Park& park) {
    return park.shows("0:");
}

TEST_CASE_METHOD(Park, "A level that was left goes on from the same place, and sets no record") {
    const Listing listing = play(two_rows);
    let_play_run(2s);
    find_row(*this, 0);
    let_play_run(3s);
    draw();

    come_back();
    CHECK(shows("Two Rows, in Numbers Search"));
    press("Return");
    REQUIRE(scene() == "Paused");
    let_play_run(1min);
    press("Return");
    CHECK(shows("1 of 2"));
    CHECK(shows("0:05.000"));

    find_row(*this, 1);
    press("Return");
    CHECK(shows("A resumed play sets no record."));
    CHECK(record(listing) == Record{.cleared_unranked = true});
    press("R");
    CHECK(shows("0 of 2"));
}

TEST_CASE_METHOD(Park, "Restarting a resumed level makes it count again") {
    const Listing listing = play(two_rows);
    find_row(*this, 0);
    come_back();
    go(go::Play{listing});
    press("Down");
    press("Return");
    let_play_run(4s);
    find_row(*this, 0);
    find_row(*this, 1);
    CHECK(record(listing).best_time == 4s);
}

TEST_CASE_METHOD(Park, "The list of levels says which are under way, and a copy counts once") {
    const Listing listing = play(two_rows);
    find_row(*this, 0);
    go(go::Levels{&numbers_search});
    CHECK(shows("Carry on"));

    add_play(database(), player().id, *listing.level, {true, 1s}, wall_time_now());
    const auto tally = [&] {
        come_back();
        move_to({80, 200}); // From the level that is under way to the first ride.
        const auto all = skim();
        REQUIRE(shows(" cleared"));
        return std::ranges::find_if(
                   all, [](const Words& words) { return words.text.ends_with(" cleared"); })
            ->text;
    };
    const std::string before = tally();
    CHECK(before.starts_with("1 of "));
    add_level("copy.txt", two_rows);
    CHECK(tally() == before);
}

TEST_CASE_METHOD(Park, "A medal belongs to the copy of a level on which it was won") {
    const std::string text = "grid:\n123\n456\nfind: 123, 456\n";
    enter();
    const Listing original = add_level("original.txt", "medals: 5 10 20\n" + text);
    const auto medals = [&] {
        const Catalog catalog(std::array{source_path("levels"), home().path() / "levels"});
        const Scorecard card(Progress(database(), player().id), catalog);
        std::vector<Medal> won;
        for (const Listing& listing : catalog.packs_of(numbers_search).back()->levels) {
            won.push_back(card.medal(listing));
        }
        return won;
    };
    StoredPlay play = play_of(*original.level, {true, 15s}, wall_time_now());
    if (GENERATE(false, true)) {
        play.medals = {}; // As an earlier release stored it.
    }
    save_records(database(), player().id, {.plays = {play}});
    std::filesystem::last_write_time(original.path, original.written - 1h);
    const Listing copy = add_level("copy.txt", "medals: 9:00 9:30 9:59\n" + text);
    CHECK(medals() == std::vector{Medal::none, Medal::bronze});

    add_play(database(), player().id, *copy.level, {true, 1min}, wall_time_now());
    CHECK(medals() == std::vector{Medal::gold, Medal::bronze});
}

TEST_CASE_METHOD(Park, "A high score with a pause in it says so") {
    const Listing listing =
        play("game: memory-trail\nrounds: endless\nlives: 1\nquestions: median\ntrail: 1 2 3\n");
    const auto lose = [&] {
        for (const char* answer : {"2", "77"}) {
            let_play_run(20s);
            type(answer);
            press("Return", 2);
        }
        go(go::HighScores{listing});
    };
    lose();
    CHECK(shows("Latest"));
    CHECK_FALSE(shows("aused"));
    go(go::Play{listing});
    press("Escape", 2);
    lose();
    CHECK(shows("paused"));
}

TEST_CASE_METHOD(Park, "One player's place is not another's") {
    const Listing listing = play(two_rows);
    find_row(*this, 0);
    enter();
    go(go::Play{listing});
    CHECK(shows("0 of 2"));
}

TEST_CASE("A bookmark that is cut off anywhere gives an earlier place or none") {
    const Level level = level_of(two_rows);
    const std::string whole = read_bytes(source_path("tests/fixtures/bookmarks/v1.bookmark"));
    const TempFolder folder;
    const Bookmark bookmark(folder.path(), "level");
    double furthest = 0;
    for (std::size_t length = 0; length <= whole.size(); ++length) {
        folder.write("level.bookmark", whole.substr(0, length));
        if (const auto resumed = bookmark.resume(level, Instant{1h})) {
            CHECK(resumed->play.is_paused());
            CHECK(resumed->play.state().progress() >= furthest);
            furthest = resumed->play.state().progress();
        }
    }
    CHECK(furthest == 0.5);
    CHECK(bookmark.resume(level, Instant{1h}).value().play.time(Instant{2h}) == 4500ms);
}

TEST_CASE_METHOD(Park, "A stored bookmark of a twin opens on that twin") {
    const Listing listing = add_level("level.txt", two_rows);
    enter();
    home().write(fmt::format("bookmarks/{}/{}.bookmark", player().id, listing.content_id),
                 read_bytes(source_path("tests/fixtures/bookmarks/v1-twin.bookmark")));
    go(go::Play{listing});
    REQUIRE(scene() == "Paused");
    press("Return");
    CHECK(shows("a new board"));
    CHECK(shows("1 of 2"));
    CHECK(shows("215"));
    CHECK(shows("436"));
}

TEST_CASE_METHOD(Park, "Relaxed play shows no time anywhere, and clears a level without a record") {
    const Listing listing = add_level("level.txt", two_rows);
    enter();
    go(go::Levels{&numbers_search});
    CHECK(shows_a_time(*this));
    click_on("Relaxed: off");
    CHECK_FALSE(shows_a_time(*this));

    go(go::Play{listing});
    let_play_run(3s);
    find_row(*this, 0);
    CHECK_FALSE(shows_a_time(*this));
    find_row(*this, 1);
    press("Return");
    REQUIRE(scene() == "Results");
    CHECK_FALSE(shows_a_time(*this));
    CHECK(record(listing) == Record{.cleared_unranked = true});
}

TEST_CASE_METHOD(Park, "Relaxed play leaves a flashed target showing") {
    enter();
    preferences().relaxed = true;
    play("flash: 1\ngrid:\n123\n456\nfind: 123, 456\n");
    let_play_run(10s);
    CHECK(shows("123"));
}

TEST_CASE_METHOD(Park, "The hub suggests the next level, then something new, then a medal") {
    enter();
    const Catalog catalog(std::array{source_path("levels")});
    Progress progress(database(), player().id);
    const PlayerStatus regular{.night = {.won = 1, .has_played = true}, .daily = {.days_done = 1}};
    std::vector<std::string> story;
    for (int visit = 0; visit < 1000; ++visit) {
        const Suggestion suggestion =
            suggest(catalog, progress, Scorecard(progress, catalog), regular);
        const auto& next = std::get<go::Play>(suggestion.route);
        story.push_back(fmt::format("{}: {}", suggestion.reason, next.listing.level->game->id));
        if (progress.record(next.listing.content_id).is_cleared()) {
            break;
        }
        // Only the third level is close to a better medal.
        add_play(database(), player().id, *next.listing.level,
                 {true, next.listing.level->medals().gold + (visit == 2 ? 1ms : 900ms)},
                 wall_time_now());
    }
    CHECK(story[0] == "Start here: numbers-search");
    CHECK(story[5] == "Next up: numbers-search");
    CHECK(story[6] == "Something new: memory-trail");
    CHECK(story[7] == "Next up: memory-trail");
    CHECK(story.back() == "Nearly a better medal: numbers-search");
}

TEST_CASE("A streak counts back from today, or from yesterday") {
    const std::chrono::sys_days today{2031y / 3 / 1};
    const auto streak = [&](std::initializer_list<int> days_ago) {
        std::set<std::chrono::sys_days> days;
        for (const int ago : days_ago) {
            days.insert(today - std::chrono::days{ago});
        }
        return streak_of(days, today);
    };
    CHECK(streak({}) == 0);
    CHECK(streak({0, 1, 2, 4}) == 3);
    CHECK(streak({1, 2}) == 2);
    CHECK(streak({2, 3}) == 0);
}

TEST_CASE_METHOD(Park, "Only a Daily finished on its own date feeds the streak") {
    enter();
    const auto today = std::chrono::floor<std::chrono::days>(wall_time_now());
    const auto attempt = [&](int daily_of, int run_on, std::int64_t finished) {
        const std::string name = daily_category(today - std::chrono::days{daily_of}).name();
        database().run("INSERT OR IGNORE INTO categories VALUES (?, ?, '')", name, name);
        database().run("INSERT INTO attempts (account, category, first_level, started, finished) "
                       "VALUES (?, ?, 0, ?, ?)",
                       player().id, name,
                       WallTime{today - std::chrono::days{run_on} + 5h}.time_since_epoch().count(),
                       finished);
    };
    attempt(0, 0, 0);
    attempt(1, 1, 1);
    attempt(2, 2, 1);
    attempt(3, 2, 1);
    go(go::Speedrun{});
    click_on("2 days in a row");
    click_on("Start the run");
    CHECK(scene() == "Get ready");
}

TEST_CASE_METHOD(Park, "A drag ticks higher with each cell, and its find and the end are heard") {
    play(two_rows);
    find_row(*this, 0);
    CHECK(take_cues() ==
          std::vector<Cue>{{Sound::tick, 1}, {Sound::tick, 2}, {Sound::tick, 3}, {Sound::find}});
    press("Space");
    press("Down");
    press("Space");
    CHECK(take_cues().back() == Cue{Sound::miss});
    press("Up");
    find_row(*this, 1);
    CHECK(std::ranges::count(take_cues(), Sound::cleared, &Cue::sound) == 1);
}

TEST_CASE_METHOD(Park, "A run counts down aloud, and only a split that beats the best is golden") {
    enter();
    const Category category(Category::Kind::level, "Rows", {level_of(two_rows)});
    const auto sounds_of_run = [&](Millis time) {
        go(go::Race{.category = category});
        for (int second = 0; second < 3; ++second) {
            draw();
            let_play_run(1s);
        }
        let_play_run(time);
        find_row(*this, 0);
        find_row(*this, 1);
        const auto cues = take_cues();
        CHECK(std::ranges::count(cues, Sound::countdown, &Cue::sound) == 3);
        return std::ranges::count(cues, Sound::gold_split, &Cue::sound);
    };
    CHECK(sounds_of_run(5s) == 0);
    CHECK(sounds_of_run(6s) == 0);
    CHECK(sounds_of_run(4s) == 1);
}

} // namespace
} // namespace wonderland::test
