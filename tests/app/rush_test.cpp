#include "app/park.hpp"
#include "app/rush_reader.hpp"
#include "engine/speedrun/replay.hpp"
#include "games/rush/status_bar.hpp"
#include "support/catch.hpp"
#include "support/keyboard_player.hpp"
#include "support/level_text.hpp"
#include "support/rush_player.hpp"

#include <array>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view plain = "title: Dash\ngame: rush\ntwists: none\ntutorial: yes\n";
/// Three finds at once, and the board's own points.
constexpr int first_board_score = 50 + 100 + 150 + 50;

void run_out_of_time(Park& park) {
    park.let_play_run(5min);
    park.draw();
    REQUIRE(park.scene() == "Results");
}

TEST_CASE_METHOD(Park, "Rush is played by keyboard alone", "[rush]") {
    const Listing listing = play(plain);
    Cell cursor;
    for (const Line line : SeenRush::in(*this, 5).targets) {
        key_in(*this, drag_move(line), cursor);
    }
    CHECK(shows("Board 2"));
    CHECK(shows("×4"));
    run_out_of_time(*this);
    CHECK(record(listing).best_score == first_board_score);
}

TEST_CASE_METHOD(Park, "Rush leaves the cursor where it was on the last board", "[rush]") {
    play(plain);
    Cell cursor;
    for (int board = 1; board <= 2; ++board) {
        for (const Line line : SeenRush::in(*this, 5).targets) {
            key_in(*this, drag_move(line), cursor);
        }
    }
    CHECK(shows("Board 3"));
}

TEST_CASE_METHOD(Park, "Rush is played by mouse alone, and a new board takes input at once",
                 "[rush]") {
    const Listing listing = play(plain);
    for (int board = 0; board < 2; ++board) {
        const SeenRush seen = SeenRush::in(*this, 5);
        for (const Line line : seen.targets) {
            seen.drag(*this, line);
        }
    }
    CHECK(shows("New directions"));
    SeenRush::in(*this, 6).drag(*this, {{0, 0}, Direction::right, 2});
    CHECK(shows("−2 s"));
    CHECK(shows("×1"));
    run_out_of_time(*this);
    CHECK(record(listing).best_score == first_board_score + 200 + 250 + 300 + 100);
}

TEST_CASE_METHOD(Park, "A twist of Rush is told a board ahead, and again when it comes", "[rush]") {
    play("game: rush\ntwists: flash\npenalty: 7");
    CHECK(shows("Next: Flash"));
    let_play_run(10s);
    const SeenRush seen = SeenRush::in(*this, 5);
    for (const Line line : seen.targets) {
        seen.drag(*this, line);
    }
    CHECK(shows("New twist: Flash"));
    CHECK(shows("Look again (−7 s)"));
    CHECK_FALSE(shows("? ? ?"));
    let_play_run(4s);
    CHECK(shows("? ? ?"));
}

TEST_CASE("Rush's lessons fit the host's bubble", "[rush]") {
    for (int twist = 0; twist < count_of(rush_twist_names); ++twist) {
        const RushRound round{.twists = {static_cast<RushTwist>(twist)},
                              .has_new_twist = true,
                              .has_new_directions = true};
        CHECK(Range{1, 160}.contains(count_of(rush_lesson(round))));
    }
}

TEST_CASE_METHOD(Park, "Random input leaves Rush able to end", "[rush]") {
    constexpr std::array keys{"Up", "Down", "Left", "Right", "space", "F", "H", "ctrl+Z"};
    Random random("monkey");
    play("game: rush\npenalty: 0.1\ntwist-every: 1");
    for (int step = 0; step < 200; ++step) {
        press(random.pick(keys));
        const float x = to_float(random.below(700));
        click({x, to_float(random.below(650))});
        let_play_run(Millis{random.below(50)});
        if (step % 40 == 0) {
            draw();
        }
    }
    run_out_of_time(*this);
}

TEST_CASE_METHOD(Park, "A replay of Rush shows its score, at any speed and either way", "[rush]") {
    const Playthrough run = rush_at_pace(level_of("game: rush\ntwist-every: 1"), 40, "watched");
    enter();
    go(go::Watch{std::make_shared<const Replay>(replay_of(run, "Ada").value())});
    CHECK(shows("Time left"));
    CHECK_FALSE(shows("Real time"));
    Random random("seeking");
    while (scene() == "Replay") {
        press(random.chance(20) ? "Left" : "Right");
        if (random.chance(15)) {
            draw();
        }
    }
    const auto score = std::to_string(run.state().score().value());
    CHECK(std::ranges::count(read(), score, &Words::text) == 2);
    CHECK(shows(fmt::format("Board {}", rush_of(run).board()->round.number)));
}

} // namespace
} // namespace wonderland::test
