#include "app/park.hpp"
#include "engine/base/random.hpp"
#include "engine/games/registry.hpp"
#include "files/run_files.hpp"
#include "support/catch.hpp"
#include "support/small_levels.hpp"
#include "support/sprinter.hpp"

#include <array>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

void do_something(Park& park, Random& random) {
    static constexpr std::array keys{
        "Return",   "Return",    "Return", "Escape", "Tab",    "shift+Tab", "Space",
        "Up",       "Down",      "Left",   "Right",  "H",      "F",         "R",
        "PageDown", "Backspace", "Home",   "ctrl+V", "ctrl+A", "F11",       "Delete",
        "Keypad 3", "E",         "F5",     "F6",     "ctrl+S", "ctrl+Z",    "ctrl+Y"};
    static constexpr std::array texts{"7", "4 2", "-.", "é%s##"};
    const auto anywhere = [&] {
        const int x = random.below(1100) - 50;
        return Point{to_float(x), to_float(random.below(800) - 40)};
    };
    park.let_play_run(Millis{random.below(900)});
    if (const int roll = random.below(100); roll < 45) {
        park.press(random.pick(keys));
    } else if (roll < 55) {
        park.tap(static_cast<PadButton>(random.below(16)));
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

/// Print and Statistics can launch a viewer, and Settings can aim the game at any port. No step
/// both opens one of them and uses a control in it, so it is enough to leave them between steps.
bool reaches_outside(const std::string& scene) {
    return scene == "Print" || scene == "Statistics" || scene == "Settings";
}

void let_loose(Park& park, const std::vector<Route>& starts) {
    Random random("monkey");
    for (const Route& start : starts) {
        park.enter();
        park.resize(random.chance(25) ? Point{640, 480} : Park::size);
        park.go(start);
        for (int step = 0; step < 80 && park.is_open(); ++step) {
            INFO("route " << start.index() << ", step " << step << ", at " << park.scene());
            REQUIRE_NOTHROW(do_something(park, random));
            if (reaches_outside(park.scene())) {
                park.press("Escape");
            }
            REQUIRE_FALSE(reaches_outside(park.scene()));
        }
    }
}

} // namespace

TEST_CASE_METHOD(Park, "Random input in the menus and games breaks nothing") {
    const Listing search = add_level("search.txt", diagonal_level);
    const Listing trail = add_level("trail.txt", one_trail_level);
    std::vector<Route> starts{go::Login{},
                              go::ShowTicket{issue("Ada")},
                              go::ParkMenu{},
                              go::Play{search},
                              go::Play{trail},
                              go::Play{add_level("broken.txt", "grid:\n1 2\n3\n")},
                              go::Results{{search}, {{true, 12s}}}};
    for (const Game* game : all_games()) {
        starts.emplace_back(go::Levels{game});
    }
    let_loose(*this, starts);
}

TEST_CASE_METHOD(Park, "Random input in the workshop breaks nothing") {
    let_loose(*this, {go::WorkshopDoor{}, go::Edit{add_level("search.txt", diagonal_level).path},
                      go::Edit{add_level("trail.txt", one_trail_level).path},
                      go::Workshop{{"game: word-search\nseed: 1\nshape: ring\n"}},
                      go::Workshop{{"grid:\n1 2\n3\n"}}, go::Workshop{}});
}

TEST_CASE_METHOD(Park, "Random input in speedruns and replays breaks nothing") {
    const auto replay = std::make_shared<const Replay>(Sprinter().finish().replay());
    const go::Race race{.category = small_pack(), .compare = Compare::rival, .rival = {replay}};
    let_loose(*this,
              {go::Speedrun{}, race, go::Race{.category = small_pack(), .practice_from = 2},
               go::RaceResults{race, replay->course, replay->attempt, replay}, go::Watch{replay},
               go::DroppedReplay{save_replay(home().path(), *replay).value()}});
}

} // namespace wonderland::test
