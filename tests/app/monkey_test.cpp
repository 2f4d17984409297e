#include "app/monkey.hpp"
#include "app/row_challenge.hpp"
#include "engine/games/registry.hpp"
#include "engine/marks/mark_table.hpp"
#include "engine/night/level.hpp"
#include "files/challenge_visit.hpp"
#include "files/run_files.hpp"
#include "gallery/exhibits.hpp"
#include "scenes/night/scenes.hpp"
#include "scenes/shares.hpp"
#include "store/backups.hpp"
#include "support/bad_disks.hpp"
#include "support/catch.hpp"
#include "support/keyboard_player.hpp"
#include "support/marked_class.hpp"
#include "support/scoped_variable.hpp"
#include "support/small_levels.hpp"
#include "support/sprinter.hpp"

#include <iostream>
#include <map>
#include <regex>
#include <typeinfo>

namespace wonderland::test {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr int usual_inputs = 6000;
/// After this many the game starts afresh, in an empty home and with a seed of its own.
constexpr int inputs_per_park = 25'000;

std::string setting(const char* variable, const std::string& usual) {
    const char* value = std::getenv(variable);
    return value != nullptr ? value : usual;
}

/// Read from the sources, so that a new scene can't be forgotten.
std::vector<std::string> scene_classes() {
    const std::regex declaration(
        R"(class (\w+) final : public (Scene|MenuScene|ChallengeScene|Overlay)\b.*)");
    std::vector<std::string> names;
    for (const auto& entry : fs::recursive_directory_iterator(source_path("src/scenes"))) {
        std::ifstream file(entry.path().extension() == ".cpp" ? entry.path() : fs::path{});
        std::smatch match;
        for (std::string line; std::getline(file, line);) {
            if (line.starts_with("class ") && std::regex_match(line, match, declaration)) {
                names.push_back(match[1]);
            }
        }
    }
    return names;
}

/// Where the inputs went.
class Coverage {
public:
    /// Lets the monkey act once.
    void watch(Monkey& monkey, const Scene& scene) {
        int& of_class = by_class_[typeid(scene).name()];
        int& of_name = by_name_[std::string(
            std::string_view(typeid(scene).name()).find("9PlayScene") != std::string::npos
                ? scene.name()
                : "")];
        const int before = monkey.sent();
        monkey.act();
        for (int* count : {&of_class, &of_name, &total_}) {
            *count += monkey.sent() - before;
        }
    }

    [[nodiscard]] int total() const { return total_; }

    [[nodiscard]] int in_scene(const std::string& name) const {
        const std::string mangled = std::to_string(name.size()) + name;
        const auto found = std::ranges::find_if(by_class_, [&](const auto& entry) {
            return entry.first.find(mangled) != std::string::npos;
        });
        return found != by_class_.end() ? found->second : 0;
    }

    [[nodiscard]] int in_game(const Game& game) {
        int count = 0;
        for (const Listing& listing : levels_of(game)) {
            count += by_name_[listing.level->title];
        }
        return count;
    }

private:
    std::map<std::string, int> by_class_;
    std::map<std::string, int> by_name_;
    int total_ = 0;
};

/// A way into each scene and each game.
std::vector<Route> ways_in(Park& park, Random& random, const fs::path& replay_file) {
    const Listing search = park.add_level("search.txt", diagonal_level);
    const auto replay = std::make_shared<const Replay>(Sprinter().finish().replay());
    const go::Race race{.category = small_pack(), .compare = Compare::rival, .rival = {replay}};
    const go::Play night =
        night_play(night_kind(Difficulty::easy, false), std::to_string(random.next()));
    const auto lost_night = std::make_shared<Playthrough>(night.level(), night.seed, Instant{});
    lost_night->play("on", {}).value();
    lost_night->play("enter 0", {}).value();
    lost_night->perform(lost_night->due(Instant{1h}).value()).value();
    // Before a name, and then in, between and after its two levels.
    const auto challenge_at = [&](int step) {
        auto visit = std::make_shared<ChallengeVisit>(row_challenge(), park.home().path(),
                                                      [step] { return std::to_string(step); });
        if (step > 0) {
            visit->enter("Ada");
        }
        for (int left = 1; left < step; ++left) {
            visit->leave_level({visit->leg().level, visit->leg().seed, Instant{}});
        }
        return visit;
    };
    std::vector<Route> routes{go::Login{},
                              go::ShowTicket{park.issue("Ada")},
                              go::Hub{park.player()},
                              go::ParkMenu{},
                              go::Settings{},
                              go::ExportProfile{},
                              go::ImportProfile{},
                              go::LostTicket{},
                              go::Statistics{},
                              go::HintList{},
                              go::Prizes{},
                              go::Finale{},
                              go::Finale{search.level->game, search.path.parent_path()},
                              go::FreePlay{random.pick(all_games())},
                              go::free_play({random.pick(all_games())}),
                              go::ExportStatistics{},
                              go::Play{search},
                              go::Play{park.add_level("trail.txt", one_trail_level)},
                              go::Play{park.add_level("broken.txt", "grid:\n1 2\n3\n")},
                              go::Play{park.add_level("list.txt", "cat\nowl\nhorse\n")},
                              go::Results{{search}, {{true, 12s}}},
                              go::HighScores{levels_of(rush).back()},
                              go::WorkshopMenu{},
                              go::Packs{},
                              go::Edit{search.path},
                              go::Workshop{{"game: word-search\nseed: 1\nshape: ring\n"}},
                              go::Workshop{},
                              go::ClassSet{},
                              go::SetChallenge{},
                              go::PlayChallenge{challenge_at(0)},
                              go::Play{.mode = PlayMode::challenge, .challenge = challenge_at(1)},
                              go::PlayChallenge{challenge_at(2)},
                              go::PlayChallenge{challenge_at(3)},
                              go::Marks{.pasted = result_text({}) + result_text({.name = "Bo"})},
                              go::ExportMarks{std::make_shared<const MarkTable>()},
                              go::BookEditor{},
                              go::Print{"%s <&>", {*search.level}},
                              share_of(*search.level),
                              go::Link{"#ww1-levels-9-cut"},
                              go::Link{write_link(share_of(*replay).shared).value()},
                              go::Daily{},
                              go::Night{},
                              night,
                              go::Results{night, {.play = lost_night}},
                              go::Speedrun{},
                              go::RunList{small_pack()},
                              race,
                              go::Race{.category = small_pack(), .practice_from = 2},
                              go::RaceResults{race, replay->course, replay->attempt, replay},
                              go::Watch{replay},
                              go::DroppedReplay{replay_file},
                              go::Levels{random.pick(all_games())}};
    for (const Game* game : all_games()) {
        routes.emplace_back(go::Play{random.pick(levels_of(*game))});
    }
    return routes;
}

/// The gallery's scenes, many of which are deep in a game.
const std::vector<Exhibit>& all_exhibits() {
    static const auto all = [] {
        std::vector<Exhibit> exhibits;
        for (const std::string& room : gallery_rooms()) {
            std::ranges::move(exhibits_in(room), std::back_inserter(exhibits));
        }
        return exhibits;
    }();
    return all;
}

std::vector<fs::path> files_to_drop(const TempFolder& folder) {
    std::vector<fs::path> files{save_replay(folder.path(), Sprinter().finish().replay()).value(),
                                folder.write("pack/level.txt", diagonal_level),
                                folder.write("cut.replay", "wonderland replay"),
                                folder.write("%s ## noise", "\xff\xfe\x01"),
                                folder.write("table.csv", "1,2,3\n4,5,6\n\n123\n"),
                                folder.path() / "missing.txt",
                                source_path("tests/fixtures/profiles/v1.profile")};
    std::ranges::copy(files_in(source_path("tests/fixtures/levels/v1")), std::back_inserter(files));
    return files;
}

/// A park with a monkey in it.
struct Outing {
    Outing(std::string name, Coverage& tally) : seed(std::move(name)), coverage(tally) {}

    /// Lets the monkey send about this many inputs, unless it leaves the game first.
    void romp(int inputs, const std::string& from) {
        INFO("seed " << seed << ", from " << from << " after " << monkey.sent() << " inputs");
        for (const int end = monkey.sent() + inputs; park.is_open() && monkey.sent() < end;) {
            coverage.watch(monkey, park.stage().top());
        }
    }

    void back_to_hub() {
        park.send(WindowChange::close);
        park.go(go::Hub{park.player()});
        park.preferences().livesplit = false;
    }

    std::string seed;
    Coverage& coverage;
    Park park;
    Random random{seed};
    TempFolder desk;
    /// So that opening a saved file finds no program to open it with.
    ScopedVariable no_programs{"PATH", desk.path().string()};
    std::vector<fs::path> files = files_to_drop(desk);
    Monkey monkey{park, random, files};
};

void tour_every_scene(Outing& outing, int inputs) {
    outing.park.enter();
    const auto routes = ways_in(outing.park, outing.random, outing.files.front());
    for (const Route& route : routes) {
        outing.back_to_hub();
        outing.park.go(route);
        outing.romp(inputs / count_of(routes) + 1, fmt::format("route {}", route.index()));
    }
    // A link starts its play at once, and shows its own screen only afterward.
    outing.back_to_hub();
    exhibits_in("links").at(1).reach(outing.park);
    outing.romp(inputs / count_of(routes) + 1, "a link's pack");
}

void tour_gallery(Outing& outing, int inputs) {
    while (outing.monkey.sent() < inputs) {
        const Exhibit exhibit = outing.random.pick(all_exhibits());
        outing.back_to_hub();
        outing.park.take_over();
        outing.park.preferences() = {};
        exhibit.reach(outing.park);
        outing.romp(400, exhibit.name);
    }
}

void start_with_damaged_store(Outing outing) {
    Park& park = outing.park;
    park.accounts().set_remembered(park.issue("Ada").account.id, true);
    back_up(park.database(), wall_time_now());
    park.database() = Database();
    scribble(store_file(park.home().path()), 0, 40);
    park.open();
    outing.romp(400, "a damaged store");
}

void start_with_full_disk(Outing outing) {
    Park& park = outing.park;
    const Listing listing = park.play(diagonal_level);
    const FullDisk full;
    win_by_keyboard(park, *listing.level);
    park.send(WindowChange::close);
    outing.romp(100, "a full disk");
}

void let_loose(const std::string& seed, int inputs, Coverage& coverage) {
    start_with_damaged_store(Outing(seed, coverage));
    start_with_full_disk(Outing(seed, coverage));
    Outing outing(seed, coverage);
    if (inputs <= usual_inputs) {
        tour_every_scene(outing, inputs);
    } else {
        tour_every_scene(outing, inputs / 2);
        tour_gallery(outing, inputs);
    }
}

} // namespace

TEST_CASE("Random input in every scene and game breaks nothing", "[monkey]") {
    const int inputs = std::stoi(setting("WONDERLAND_MONKEY_INPUTS", std::to_string(usual_inputs)));
    Coverage coverage;
    for (int seed = std::stoi(setting("WONDERLAND_MONKEY_SEED", "1")); coverage.total() < inputs;
         ++seed) {
        let_loose(std::to_string(seed), std::min(inputs - coverage.total(), inputs_per_park),
                  coverage);
        std::cout << "After seed " << seed << ": " << coverage.total() << " inputs\n" << std::flush;
    }

    const auto check_reached = [](std::string_view place, int count) {
        std::cout << count << " to " << place << '\n';
        CAPTURE(place);
        CHECK(count > 0);
    };
    const auto scenes = scene_classes();
    REQUIRE_FALSE(scenes.empty());
    for (const std::string& scene : scenes) {
        check_reached(scene, coverage.in_scene(scene));
    }
    for (const Game* game : all_games()) {
        check_reached(game->name, coverage.in_game(*game));
    }
}

} // namespace wonderland::test
