#pragma once

#include <benchmark/benchmark.h>

#include <chrono>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

/// Every benchmark is a pair that takes turns in one loop, so that whatever else the machine is
/// doing weighs on both sides alike. This file's `main` prints a line for each `report`.
namespace wonderland::bench {

inline constexpr double one_frame = 1000.0 / 60;

class Samples {
public:
    void add(double value) { values_.push_back(value); }
    /// The value that this share of them don't exceed. There must be at least one.
    [[nodiscard]] double percentile(double share) const;
    [[nodiscard]] double median() const { return percentile(0.5); }

private:
    std::vector<double> values_;
};

[[nodiscard]] double milliseconds_since(std::chrono::steady_clock::time_point start);
[[nodiscard]] double milliseconds_of(const std::function<void()>& work);

/// What is in use.
[[nodiscard]] double heap_megabytes();

struct Figure {
    std::string_view what;
    double ours = 0;
    double theirs = 0; ///< Of the peer, the usual size or the budget.
    std::string_view unit = "ms";
    std::optional<double> most; ///< The target: the highest `ours / theirs` that meets it.
};

/// Adds a line to the table. A benchmark may report several.
void report(benchmark::State& state, const Figure& figure);

/// Runs each side once in every iteration, and reports their median times.
void side_by_side(benchmark::State& state, std::string_view what, std::optional<double> most,
                  const std::function<void()>& ours, const std::function<void()>& theirs);

} // namespace wonderland::bench
