#include "bench/measure.hpp"
#include "e2e/process.hpp"

#include <X11/Xlib.h>
#include <X11/Xutil.h>

#include <memory>
#include <thread>

namespace wonderland::bench {
namespace {

using namespace std::chrono_literals;

/// Watches one pixel of a display that is otherwise black.
class Probe {
public:
    Probe() : display_(XOpenDisplay(nullptr), XCloseDisplay) {
        if (!display_) {
            throw std::runtime_error("there is no display");
        }
    }

    void watch(int x, int y) {
        x_ = x;
        y_ = y;
    }
    void watch_the_middle() {
        watch(XDisplayWidth(display_.get(), 0) / 2, XDisplayHeight(display_.get(), 0) / 2);
    }

    void wait_until_lit(bool lit) const {
        for (const auto deadline = std::chrono::steady_clock::now() + 20s; is_lit() != lit;) {
            if (std::chrono::steady_clock::now() > deadline) {
                throw std::runtime_error(lit ? "no window appeared" : "the display isn't empty");
            }
            std::this_thread::sleep_for(1ms);
        }
    }

private:
    [[nodiscard]] bool is_lit() const {
        XImage* image = XGetImage(display_.get(), XDefaultRootWindow(display_.get()), x_, y_, 1, 1,
                                  AllPlanes, ZPixmap);
        const bool lit = (XGetPixel(image, 0, 0) & 0xffffffU) != 0;
        XDestroyImage(image);
        return lit;
    }

    std::unique_ptr<Display, int (*)(Display*)> display_;
    int x_ = 0;
    int y_ = 0;
};

double resident_megabytes(const test::Process& process) {
    const std::string status =
        test::read_bytes("/proc/" + std::to_string(process.id()) + "/status");
    const std::string label = "VmRSS:";
    return std::stod(status.substr(status.find(label) + label.size())) * 1024 / 1e6;
}

struct Launches {
    Samples times;
    Samples memory;

    /// The time is to its first picture, and the memory is that of when it has settled.
    void add(const std::string& program, const Probe& probe, const test::Environment& environment) {
        probe.wait_until_lit(false);
        const auto start = std::chrono::steady_clock::now();
        const test::Process process({program}, environment);
        probe.wait_until_lit(true);
        times.add(milliseconds_since(start));
        std::this_thread::sleep_for(3s);
        memory.add(resident_megabytes(process));
    }
};

void launch(benchmark::State& state) {
    constexpr double most_extra_megabytes = 40;
    const test::TempFolder home;
    const test::Environment environment{{"WONDERLAND_HOME", home.path().string()}};
    Probe probe;
    Launches ours;
    Launches bare;
    Launches solo;
    while (state.KeepRunning()) {
        probe.watch_the_middle();
        ours.add(WONDERLAND_PROGRAM, probe, environment);
        bare.add(BARE_WINDOW, probe, environment);
        probe.watch(100, 150); // With no window manager, GTK opens it in the corner.
        solo.add("/usr/games/sgt-solo", probe, environment);
    }
    report(state, {"Launch to the login / a bare SDL window", ours.times.median(),
                   bare.times.median(), "ms", 1.5});
    report(state, {"Launch to the login / sgt-solo", ours.times.median(), solo.times.median()});
    report(state, {"Resident memory / a bare SDL window", ours.memory.median(),
                   bare.memory.median(), "MB", 1 + most_extra_megabytes / bare.memory.median()});
    report(state, {"Resident memory / sgt-solo", ours.memory.median(), solo.memory.median(), "MB"});
}
BENCHMARK(launch)->Iterations(7);

} // namespace
} // namespace wonderland::bench
