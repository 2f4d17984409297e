#include "bench/digits.hpp"
#include "bench/measure.hpp"
#include "engine/level/level.hpp"
#include "engine/run/proof.hpp"
#include "engine/search/matcher.hpp"

#include <fmt/core.h>
#include <malloc.h>

#include <fstream>
#include <stdexcept>

// The largest level that the format allows, against one with a tenth of its cells and targets.

namespace wonderland::bench {
namespace {

/// Long enough that chance adds few matches, whose number would go with cells times targets.
constexpr int target_length = 10;

Level level_of(const std::string& text, Strictness strictness) {
    Diagnostics diagnostics;
    return read_level(text, diagnostics, strictness).value();
}

/// One level, in the form that each kind of work starts from.
struct Workload {
    std::vector<Series> targets;
    Board board;
    std::string order; ///< With no grid.
    std::string text;

    Workload(int side, int target_count) {
        Random random("growth");
        targets = random_targets(target_count, target_length, random);
        board = random_board({side, side}, random);
        order = order_for(side, targets, 1);
        text = write_level(level_of(order, Strictness::well_formed));
    }

    void find() const { benchmark::DoNotOptimize(find_all(board, targets)); }
    void generate() const { level_of(order, Strictness::well_formed); }
    void check() const {
        const Level level = level_of(text, Strictness::playable);
        prove_winnable(level).value();
        benchmark::DoNotOptimize(level.puzzle->rating());
    }
};

double status_megabytes(std::string_view key) {
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word;) {
        if (double kilobytes = 0; word == key && status >> kilobytes) {
            return kilobytes / 1024;
        }
    }
    throw std::runtime_error(fmt::format("/proc/self/status has no {}", key));
}

/// How far the work raises the resident memory, at its peak.
double megabytes_of(const std::function<void()>& work) {
    // What was freed goes back to the system, and then the system forgets the peak so far.
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << "5";
    const double before = status_megabytes("VmRSS:");
    work();
    return status_megabytes("VmHWM:") - before;
}

void growth(benchmark::State& state, std::string_view name, void (Workload::*work)() const) {
    static const Workload large(1000, 10'000);
    static const Workload small(316, 1000);
    const auto on_large = [&] { (large.*work)(); };
    const auto on_small = [&] { (small.*work)(); };
    constexpr double most = 10;
    side_by_side(state, fmt::format("{}: 1000x1000, 10,000 targets / a tenth", name), most,
                 on_large, on_small);
    report(state,
           {"  its peak memory", megabytes_of(on_large), megabytes_of(on_small), "MB", most});
}

BENCHMARK_CAPTURE(growth, find_all, "find_all", &Workload::find)->Iterations(15);
BENCHMARK_CAPTURE(growth, check, "check", &Workload::check)->Iterations(7);
BENCHMARK_CAPTURE(growth, generate, "generate", &Workload::generate)->Iterations(7);

} // namespace
} // namespace wonderland::bench
