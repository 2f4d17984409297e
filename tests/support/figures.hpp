#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <string_view>
#include <vector>

namespace wonderland::test {

/// One line of a `[.measure]` case's report. There must be at least one sample.
inline void print_figures(std::string_view what, std::vector<double> milliseconds) {
    std::ranges::sort(milliseconds);
    const auto percentile = [&](std::size_t rank) {
        return milliseconds[(milliseconds.size() * rank + 99) / 100 - 1];
    };
    fmt::print("{}: median {:.1f} ms, 95th percentile {:.1f} ms, worst {:.1f} ms, of {}\n", what,
               percentile(50), percentile(95), milliseconds.back(), milliseconds.size());
}

} // namespace wonderland::test
