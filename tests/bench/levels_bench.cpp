#include "app/park.hpp"
#include "bench/measure.hpp"
#include "bench/real_window.hpp"
#include "engine/games/registry.hpp"

namespace wonderland::bench {
namespace {

constexpr int many = 5000;
constexpr int pack_size = 20;

/// All of one game, which is the hardest case for that game's menu.
void write_levels(const test::TempFolder& home, int count) {
    for (int index = 0; index < count; ++index) {
        Diagnostics diagnostics;
        const auto recipe =
            fmt::format("title: Level {0}\ngame: numbers-search\nseed: {0}\n", index);
        home.write(fmt::format("levels/pack-{}/{}.txt", index / pack_size, index),
                   write_level(read_level(recipe, diagnostics).value()));
    }
}

void reading_levels(benchmark::State& state) {
    struct Library {
        test::TempFolder home;
        Samples times;
        Samples memory;
    };
    Library large;
    Library small;
    write_levels(large.home, many);
    write_levels(small.home, many / 10);
    while (state.KeepRunning()) {
        for (Library* library : {&large, &small}) {
            const double before = heap_megabytes();
            const auto start = std::chrono::steady_clock::now();
            const Catalog catalog(std::array{library->home.path()});
            library->times.add(milliseconds_since(start));
            library->memory.add(heap_megabytes() - before);
        }
    }
    report(state,
           {"Read 5,000 levels / 500", large.times.median(), small.times.median(), "ms", 10});
    report(state, {"Their memory", large.memory.median(), small.memory.median(), "MB", 10});
}
BENCHMARK(reading_levels)->Iterations(5);

/// From asking for each menu until its first frame is ready to paint.
void menus_of_many_levels(benchmark::State& state) {
    const Window window;
    test::Park park(window);
    write_levels(park.home(), many);
    park.enter();
    park.drop(park.home().path() / "levels");
    while (park.scene() != numbers_search.name) {
        park.compose(); // Until they have all been read.
    }

    const std::array<std::pair<std::string, Route>, 4> menus{
        {{"hub", go::Hub{park.player()}},
         {"level list", go::Levels{&numbers_search}},
         {"speedrun menu", go::Speedrun{}},
         {"workshop's door", go::WorkshopMenu{}}}};
    std::array<Samples, menus.size()> times;
    while (state.KeepRunning()) {
        for (std::size_t menu = 0; menu < menus.size(); ++menu) {
            times[menu].add(milliseconds_of([&] {
                park.go(menus[menu].second);
                park.compose();
            }));
        }
    }
    for (std::size_t menu = 0; menu < menus.size(); ++menu) {
        report(state, {"With 5,000 levels, open the " + menus[menu].first + " / two frames",
                       times[menu].median(), 2 * one_frame, "ms", 1});
    }
}
BENCHMARK(menus_of_many_levels)->Iterations(9);

} // namespace
} // namespace wonderland::bench
