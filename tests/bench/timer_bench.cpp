#include "bench/measure.hpp"
#include "e2e/desktop.hpp"
#include "engine/base/random.hpp"
#include "files/run_files.hpp"

#include <sys/stat.h>

#include <thread>

namespace wonderland::bench {
namespace {

using namespace std::chrono_literals;
using namespace test;
namespace fs = std::filesystem;

constexpr int taps = 200;
/// Space misses where the cursor starts, and wins one cell to the right.
constexpr std::string_view level = "title: Taps\nspot: yes\ngrid:\n0 1 7\n9 9 9\nfind: 17\n";

double boot_milliseconds() {
    timespec time{};
    clock_gettime(CLOCK_BOOTTIME, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

/// Presses Space at uneven intervals, and gives the moment at which each press was ordered.
/// One xdotool takes all the orders, so that no press waits for a process to start.
std::vector<double> tap_space(const Desktop& desktop, const fs::path& pipe, int times) {
    mkfifo(pipe.c_str(), 0600);
    Process xdotool({"xdotool", pipe}, desktop.environment());
    std::ofstream orders(pipe, std::ios::in | std::ios::out);
    std::this_thread::sleep_for(1s);
    Random random("taps");
    std::vector<double> sent;
    for (int tap = 0; tap < times; ++tap) {
        sent.push_back(boot_milliseconds());
        orders << "key --delay 0 space\n" << std::flush;
        std::this_thread::sleep_for(std::chrono::microseconds{60'000 + random.below(80'000)});
    }
    orders.close();
    xdotool.wait();
    return sent;
}

/// Compares real key presses, sent at known instants, with the stamps in their replay.
void timer_error(benchmark::State& state) {
    Desktop desktop;
    const TempFolder folder;
    const fs::path file = folder.path() / "out.replay";
    desktop.launch({"play", folder.write("level.txt", level), "--record", file}, "Taps");
    std::vector<double> sent;
    while (state.KeepRunning()) {
        sent = tap_space(desktop, folder.path() / "orders", taps);
    }
    desktop.press("Right");
    desktop.press("space");
    desktop.await_output();

    std::vector<Act> acts = load_replay(file).replay.value().acts;
    std::erase_if(acts, [](const Act& act) { return act.kind != Act::Kind::move; });
    if (count_of(acts) != taps + 1) {
        return; // A press was lost, which is then reported as nothing measured.
    }
    Samples errors;
    for (int tap = 1; tap < taps; ++tap) {
        const auto stamped = static_cast<double>((acts[tap].at - acts[tap - 1].at).count());
        errors.add(std::abs(stamped - (sent[tap] - sent[tap - 1])));
    }
    for (const double share : {0.5, 0.95, 1.0}) {
        report(state, {fmt::format("Error in the time between two presses, p{:.0f} / a frame",
                                   100 * share),
                       errors.percentile(share), one_frame});
    }
}
BENCHMARK(timer_error)->Iterations(1);

} // namespace
} // namespace wonderland::bench
