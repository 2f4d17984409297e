#include "app/park.hpp"
#include "engine/base/text.hpp"
#include "engine/games/memory_trail/question.hpp"
#include "engine/games/registry.hpp"
#include "engine/games/search/puzzle.hpp"
#include "files/text_file.hpp"
#include "store/progress.hpp"
#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "support/stored.hpp"

#include <algorithm>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

/// Slow at up-left, and poor at folds.
void give_history(Park& park, AccountId player) {
    const WallTime noon{1'800'000'000s};
    PlayDetails finds;
    for (const Direction way : all_directions) {
        finds.tries.insert(
            finds.tries.end(), 5,
            {std::string(name_of(way)), true, way == Direction::up_left ? 12'500ms : 4s});
    }
    add_play(park.database(), player, level_of("grid: 123\nfind: 123\n"), {true}, noon, finds);
    for (int day = 0; day < 5; ++day) {
        add_play(park.database(), player, level_of("game: memory-trail\n"), {.score = 4 + day},
                 noon + day * 24h, {.tries = {{"median", true}, {"fold", day < 2}}});
    }
}

void open_with_history(Park& park) {
    park.enter();
    give_history(park, park.player().id);
    park.press("T");
    REQUIRE(park.scene() == "Statistics");
}

/// Wins the drill on the screen as a player would, by reading its grid and its list.
void win_up_left_drill(Park& park) {
    std::vector<Park::Words> cells;
    std::vector<std::string> targets;
    for (const auto& words : park.read()) {
        if (words.lettering.wanted == 0 && words.text.size() == 1) {
            cells.push_back(words);
        } else if (words.text.size() > 3 && parse_integer(words.text)) {
            targets.push_back(words.text);
        }
    }
    constexpr int side = 12;
    REQUIRE(count_of(cells) >= side * side);
    cells.erase(cells.begin(), cells.end() - Size{side, side}.area()); // The medals' numbers.
    for (const Cell start : CellsOf{{side, side}}) {
        std::string spelled;
        for (Cell end = start; end.row >= 0 && end.col >= 0; end = step(end, Direction::up_left)) {
            spelled += cells[end.row * side + end.col].text;
            if (std::ranges::count(targets, spelled) > 0) {
                park.let_play_run(1s);
                park.click(cells[start.row * side + start.col].lettering.pixels.center());
                park.click(cells[end.row * side + end.col].lettering.pixels.center());
            }
        }
    }
}

TEST_CASE_METHOD(Park, "With no plays, the statistics say what to play", "[statistics]") {
    enter();
    click_on("Statistics");
    CHECK(shows("How long a trail"));
    CHECK(shows("Everyone has a blind spot"));
    CHECK_FALSE(shows("Your blind spot"));
    click_on("Test your span");
    CHECK(scene() == "Practice: span");
}

TEST_CASE_METHOD(Park, "The charts give values and name the weakest", "[statistics]") {
    open_with_history(*this);
    for (const auto* words : {"Your blind spot is up-left", "12.5 s", "Your weakest is fold", "40%",
                              "2 of 5", "8 stones"}) {
        INFO(words);
        CHECK(shows(words));
    }
    press("Right");
    press("Up", 2);
    press("Down");
    press("Return");
    CHECK(scene() == "Practice: fold");
}

TEST_CASE_METHOD(Park, "Practicing a blind spot mends it on the chart", "[statistics]") {
    open_with_history(*this);
    click_on("Practice up-left");
    REQUIRE(scene() == "Practice: up-left");
    win_up_left_drill(*this);
    press("Return");
    REQUIRE(scene() == "Results");
    click_on("Statistics");
    CHECK(shows("1.0 s"));
    CHECK_FALSE(shows("Your blind spot is up-left"));
}

TEST_CASE_METHOD(Park, "A slow sum is charted, exported and practiced", "[statistics]") {
    play("grid:\n56 54 90\n12 30 77\nfind:\n12 = 3 × 4\n30 = 5 × 6\n56 = 8 × 7\n");
    for (const auto& [way, time] : {std::pair{"Down", 2s}, {"Right", 2s}, {"Up", 9s}}) {
        let_play_run(time);
        press(way);
        if (time > 2s) {
            press("Left");
        }
        press("Space", 2);
    }
    come_back();
    press("T");
    click_on("Sums");
    CHECK(shows("Your weakest is 7 × 8"));
    press("ctrl+S");
    const auto csv = read_text_file(home().path() / "statistics/tester-statistics.csv").value();
    CHECK(std::ranges::count(split_lines(csv), R"(Tester,seconds per sum,"7 × 8",9,1,yes)") == 1);
    press("Escape");

    click_on("Practice these");
    REQUIRE(scene() == "Practice: your sums");
    CHECK(shows("7 × 8"));
    CHECK_FALSE(shows("3 × 4"));
}

TEST_CASE_METHOD(Park, "A topic is three presses away, and a newcomer's one", "[statistics]") {
    enter();
    press("T");
    press("PageDown");
    click_on("Try times tables");
    CHECK(scene() == "Numbers Search: Easy, Times to 12");

    come_back();
    go(go::Levels{&numbers_search});
    press("N");
    click_on("Sums…");
    click_on("Dividing");
    CHECK(scene() == "Numbers Search: Easy, Dividing");
    CHECK(shows("÷"));
}

TEST_CASE("Every target of a direction's drill runs that way and no other", "[statistics]") {
    for (const Direction direction : all_directions) {
        for (int seed = 0; seed < 12; ++seed) {
            const Level level = drill_on(name_of(direction), std::to_string(seed));
            CHECK(problems_of(write_level(level)).empty());
            const auto& puzzle = dynamic_cast<const SearchPuzzle&>(*level.puzzle);
            const auto state = puzzle.start("");
            while (state->status() == Status::playing) {
                const auto outcome = state->apply(state->best_move().value().move, 0ms);
                REQUIRE(outcome.value().events.front().topic == name_of(direction));
            }
        }
    }
    CHECK(content_id(drill_on("up", "a")) != content_id(drill_on("up", "b")));
}

TEST_CASE("A question's drill asks nothing else, and often enough to judge", "[statistics]") {
    for (std::size_t kind = 0; kind < question_topics.size(); ++kind) {
        Playthrough play(drill_on(question_topics[kind], ""), "seed", {});
        while (!play.is_over()) {
            const auto [move, not_before] = play.state().best_move().value();
            REQUIRE(play.play(move, Instant{not_before}));
        }
        CHECK(count_of(play.tries()) == fewest_tries);
        CHECK(std::ranges::count(play.tries(), question_topics[kind], &Try::topic) == fewest_tries);
    }
    CHECK(drill_on("", "").puzzle->is_endless());
}

TEST_CASE_METHOD(Park, "A name stays plain text in the export and its file's name",
                 "[statistics]") {
    open();
    const Account player = issue("=../\"a\",b").account;
    give_history(*this, player.id);
    go(go::Hub{player});
    press("T");
    click_on("Export CSV");
    const std::string text =
        read_text_file(home().path() / "statistics/a-b-statistics.csv").value();
    const auto lines = split_lines(text);
    CHECK(lines.front() == "player,measure,topic,value,samples,weakest");
    for (const auto* figures : {"seconds per find,up-left,12.5,5,yes",
                                "percent right,fold,40,5,yes", "percent right,swap,,0,no"}) {
        CHECK(std::ranges::count(lines, fmt::format(R"("'=../""a"",b",{})", figures)) == 1);
    }

    press("Escape");
    REQUIRE(scene() == "Statistics");
    press("ctrl+S");
    CHECK(std::filesystem::exists(home().path() / "statistics/a-b-statistics-2.csv"));
}

TEST_CASE_METHOD(Park, "An export that fails leaves the statistics usable", "[statistics]") {
    open_with_history(*this);
    std::ignore = home().write("statistics", "A file, where the folder would be.");
    press("ctrl+S");
    CHECK(shows("Done"));
    press("Return");
    CHECK_FALSE(shows("Done"));
    CHECK(scene() == "Statistics");
}

TEST_CASE_METHOD(Park, "With large text each chart has a page, and no text is cut",
                 "[statistics]") {
    open_with_history(*this);
    preferences().text_percent = 200;
    for (const auto* verdict : {"Your blind spot", "Your weakest", "8 stones"}) {
        const auto all = read();
        CHECK(std::ranges::none_of(all, [](const Words& words) { return words.lettering.is_cut; }));
        CHECK(shows(verdict));
        CHECK(int{shows("12.5 s")} + int{shows("40%")} + int{shows("over time")} == 1);
        press("PageDown");
    }
    click_on("Questions");
    click_on("Practice fold");
    CHECK(scene() == "Practice: fold");
}

} // namespace
} // namespace wonderland::test
