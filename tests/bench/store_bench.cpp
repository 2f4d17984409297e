#include "app/app.hpp"
#include "app/reading_canvas.hpp"
#include "bench/measure.hpp"
#include "bench/stocked_home.hpp"
#include "files/profile_file.hpp"
#include "platform/folders.hpp"
#include "scenes/rewards/stars.hpp"
#include "store/profile.hpp"
#include "support/stored.hpp"

#include <thread>

namespace wonderland::bench {
namespace {

constexpr double two_frames = 2 * one_frame;
constexpr double tenfold = 10;
constexpr Point pixels{1280, 720};

const StockedHome& usual() {
    static const StockedHome home(10'000);
    return home;
}

const StockedHome& large() {
    static const StockedHome home(100'000);
    return home;
}

struct Menu {
    std::string_view name;
    Route (*route)(const StockedHome& home);
};

constexpr std::array<Menu, 8> menus{{
    {"Hub", [](const StockedHome& home) -> Route { return go::Hub{home.player}; }},
    {"Speedrun menu", [](const StockedHome&) -> Route { return go::Speedrun{}; }},
    {"Start of a run", [](const StockedHome& home) -> Route { return home.latest_run->race; }},
    {"Results of a run", [](const StockedHome& home) -> Route { return *home.latest_run; }},
    {"Results of a play",
     [](const StockedHome& home) -> Route {
         return go::Results{{home.endless}, {.finish = {.score = 1}}};
     }},
    {"High scores", [](const StockedHome& home) -> Route { return go::HighScores{home.endless}; }},
    {"Statistics", [](const StockedHome&) -> Route { return go::Statistics{}; }},
    {"Prizes", [](const StockedHome&) -> Route { return go::Prizes{}; }},
}};

struct Costs {
    std::array<Samples, menus.size()> menu_times;
    Samples launch;
    Samples megabytes;
};

/// Starts the game, and opens each real scene as far as its first frame's triangles.
void tour(SDL_Renderer* renderer, const StockedHome& home, Costs& costs) {
    costs.launch.add([&] {
        const auto start = std::chrono::steady_clock::now();
        const Saves saves(home.folder.path());
        return milliseconds_since(start);
    }());
    test::CanvasParts parts(renderer, {});
    const double heap_before = heap_megabytes();
    Router router(home.folder.path(), resource_folder(), jobs_at_once(), fresh_seed);
    App stage(renderer, resource_folder(), router, pixels);
    stage.start(go::Hub{home.player}, {});
    stage.draw(parts.canvas, {});
    for (std::size_t index = 0; index < menus.size(); ++index) {
        costs.menu_times[index].add(milliseconds_of([&] {
            stage.start(menus[index].route(home), {});
            stage.draw(parts.canvas, {});
        }));
    }
    costs.megabytes.add(heap_megabytes() - heap_before);
}

void stored_runs(benchmark::State& state) {
    const Surface surface(SDL_CreateRGBSurfaceWithFormat(
        0, static_cast<int>(pixels.x), static_cast<int>(pixels.y), 32, SDL_PIXELFORMAT_RGB888));
    const Handle<SDL_Renderer, SDL_DestroyRenderer> renderer(
        SDL_CreateSoftwareRenderer(surface.get()));
    Costs few;
    Costs many;
    while (state.KeepRunning()) {
        tour(renderer.get(), usual(), few);
        tour(renderer.get(), large(), many);
    }
    for (std::size_t index = 0; index < menus.size(); ++index) {
        const double time = many.menu_times[index].median();
        report(state, {fmt::format("{}: 100,000 runs and plays / 10,000", menus[index].name), time,
                       few.menu_times[index].median(), "ms", tenfold});
        report(state, {fmt::format("{}: 100,000 runs and plays / two frames", menus[index].name),
                       time, two_frames, "ms", 1});
    }
    report(state, {"Opening the store: 100,000 runs and plays / 10,000", many.launch.median(),
                   few.launch.median(), "ms", tenfold});
    report(state, {"Heap with those menus open: 100,000 / 10,000", many.megabytes.median(),
                   few.megabytes.median(), "MB", tenfold});
}
BENCHMARK(stored_runs)->Iterations(7);

/// It is done when the hub opens, and after each play.
void counting_stars(benchmark::State& state) {
    constexpr int levels = 5000;
    const StockedHome home(100'000);
    for (int index = 0; index < levels; ++index) {
        home.folder.write(
            fmt::format("levels/pack-{}/{}.txt", index / 20, index),
            fmt::format("game: numbers-search\ngrid:\n{0:05}\nfind: {0:05}\n", index));
    }
    const Catalog catalog(std::array{resource_folder() / "levels", home.folder.path() / "levels"});
    Saves saves(home.folder.path());
    const PlayerData player(saves, home.player);
    const auto measure = [&](std::string_view when) {
        Samples times;
        for (int round = 0; round < 9; ++round) {
            times.add(milliseconds_of([&] { std::ignore = count_rewards(player, catalog); }));
        }
        report(
            state,
            {fmt::format("Count stars: 100,000 runs and plays, 5,000 levels {} / two frames", when),
             times.median(), two_frames, "ms", 1});
    };
    while (state.KeepRunning()) {
        measure("unplayed");
        Profile clears;
        for (const PackListing* pack : catalog.packs_of(numbers_search)) {
            for (const Listing& listing : pack->levels) {
                clears.plays.push_back(
                    test::play_of(listing.level.value(), {true, Millis{900}}, {}));
            }
        }
        save_records(saves.database(), player.id(), clears);
        measure("cleared");
    }
}
BENCHMARK(counting_stars)->Iterations(1);

void saving(benchmark::State& state) {
    const StockedHome& home = large();
    Saves saves(home.folder.path());
    Samples times;
    while (state.KeepRunning()) {
        std::this_thread::sleep_for(std::chrono::duration<double, std::milli>(one_frame));
        times.add(milliseconds_of([&] {
            saves.save(home.player,
                       {.plays = {test::play_of(*home.endless.level, {.score = 1}, wall_time_now(),
                                                {.tries = {{"median", true, Millis{900}}}})}});
        }));
    }
    report(state, {"Saving a play among 100,000, 99th percentile / one frame",
                   times.percentile(0.99), one_frame, "ms", 1});
}
BENCHMARK(saving)->Iterations(300);

void move_profile(const StockedHome& home) {
    Database source = open_store(home.folder.path());
    const test::TempFolder other;
    Database target = open_store(other.path(), test::cheap_hashes);
    const auto file =
        other.write("moved.profile", write_profile(export_profile(source, home.player)));
    import_profile(target, read_profile(file).value(), wall_time_now()).value();
}

void profiles(benchmark::State& state) {
    const StockedHome& many = large();
    const StockedHome& few = usual();
    side_by_side(
        state, "Exporting and importing a profile: 100,000 / 10,000", std::nullopt,
        [&] { move_profile(many); }, [&] { move_profile(few); });
}
BENCHMARK(profiles)->Iterations(1);

} // namespace
} // namespace wonderland::bench
