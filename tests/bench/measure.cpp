#include "bench/measure.hpp"

#include <fmt/core.h>
#include <malloc.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <string>

namespace wonderland::bench {
namespace {

/// Prints what the benchmarks have reported, in place of Google Benchmark's own table of times.
class Table : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& /*context*/) override { return true; }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            fmt::print("{}", run.report_label);
            if (run.report_label.empty()) {
                fmt::print("{} measured nothing\n", run.benchmark_name());
                failed = true;
            }
        }
        std::fflush(stdout);
    }

    bool failed = false;
};

std::string line_of(const Figure& figure) {
    const double ratio = figure.ours == 0 ? 0 : figure.ours / figure.theirs;
    const std::string verdict = figure.most ? fmt::format("  at most {:<6.3g}{}", *figure.most,
                                                          ratio <= *figure.most ? "met" : "MISSED")
                                            : "";
    return fmt::format("{:<62}{:>9.5g} /{:>9.5g} {:<3} ={:>7.3f}{}\n", figure.what, figure.ours,
                       figure.theirs, figure.unit, ratio, verdict);
}

} // namespace

double Samples::percentile(double share) const {
    std::vector<double> sorted = values_;
    std::ranges::sort(sorted);
    const auto rank = std::lround(std::ceil(share * static_cast<double>(sorted.size())));
    return sorted.at(std::max(rank, 1L) - 1);
}

double milliseconds_since(std::chrono::steady_clock::time_point start) {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

double milliseconds_of(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return milliseconds_since(start);
}

double heap_megabytes() {
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

void report(benchmark::State& state, const Figure& figure) {
    // A state's label can't be read back, so its lines so far are kept here.
    static std::string lines;
    lines = (state.counters.empty() ? "" : lines) + line_of(figure);
    state.counters[std::string(figure.what)] = figure.ours / figure.theirs;
    state.SetLabel(lines);
}

void side_by_side(benchmark::State& state, std::string_view what, std::optional<double> most,
                  const std::function<void()>& ours, const std::function<void()>& theirs) {
    Samples our_times;
    Samples their_times;
    while (state.KeepRunning()) {
        our_times.add(milliseconds_of(ours));
        their_times.add(milliseconds_of(theirs));
    }
    report(state, {what, our_times.median(), their_times.median(), "ms", most});
}

} // namespace wonderland::bench

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
        return 2;
    }
    wonderland::bench::Table table;
    benchmark::RunSpecifiedBenchmarks(&table);
    return table.failed ? 1 : 0;
}
