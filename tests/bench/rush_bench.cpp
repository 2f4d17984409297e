#include "bench/measure.hpp"
#include "support/level_text.hpp"
#include "support/rush_player.hpp"
#include "support/temp_folder.hpp"

namespace wonderland::bench {
namespace {

/// How model players fare on a shipped level. Each line names the median run at one pace, and holds
/// the longest against ten minutes.
void rush_economy(benchmark::State& state, const char* file) {
    constexpr int runs = 101;
    constexpr double most_seconds = 600;
    const Level level =
        test::level_of(test::read_bytes(test::source_path("levels/rush/1-rush-hour") / file));
    while (state.KeepRunning()) {
        for (const int pace : {200, 140, 100, 70, 50, 25}) {
            const auto [time, longest, board, score] = test::simulate_rush(level, pace, runs);
            const std::string what = fmt::format("{} at {}%: {}, board {}, score {}", level.title,
                                                 pace, format_time(time), board, score);
            report(state,
                   {what, std::chrono::duration<double>(longest).count(), most_seconds, "s", 1});
        }
    }
}

BENCHMARK_CAPTURE(rush_economy, easy, "01-kiddie-coaster.txt")->Iterations(1);
BENCHMARK_CAPTURE(rush_economy, medium, "02-the-big-rush.txt")->Iterations(1);
BENCHMARK_CAPTURE(rush_economy, wacky, "03-wacky-whirlwind.txt")->Iterations(1);

} // namespace
} // namespace wonderland::bench
