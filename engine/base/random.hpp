#pragma once

#include "engine/base/range.hpp"

#include <cstdint>
#include <string_view>
#include <utility>

namespace wonderland {

/// Seeded randomness that is the same on every platform, which the standard distributions are not.
/// It is SplitMix64 started from the seed's FNV-1a hash. Stored levels depend on its exact output.
///
/// Draw at most once per expression: C++ leaves the order of arguments to the compiler.
class Random {
public:
    explicit Random(std::string_view seed);

    std::uint64_t next();
    /// Uniform from 0 to `bound - 1`; `bound` is positive.
    int below(int bound);
    std::int64_t within(Range range);
    bool chance(int percent) { return below(100) < percent; }

    template <class Items>
    auto pick(const Items& items) {
        return items[below(count_of(items))];
    }

    template <class Items>
    void shuffle(Items& items) {
        for (int last = count_of(items) - 1; last > 0; --last) {
            std::swap(items[last], items[below(last + 1)]);
        }
    }

private:
    std::uint64_t state_ = 0xcbf29ce484222325U;
};

} // namespace wonderland
