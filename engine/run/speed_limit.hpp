#pragma once

#include "engine/base/time.hpp"

#include <algorithm>
#include <array>

namespace wonderland {

/// The limit on how fast a play can make progress: twenty gains a second, from its very start.
/// Three may come at once, as rolled keys and inputs that waited out a stall do. Times are play
/// time.
///
/// Replays are verified by it, so a stricter one could refuse those that are stored.
class SpeedLimit {
public:
    static constexpr Millis per_gain{50};
    static constexpr int at_once = 3;

    /// No move counts as made before this.
    [[nodiscard]] Millis soonest() const { return turns_.front(); }

    void note_gain(Millis at) {
        std::ranges::rotate(turns_, turns_.begin() + 1);
        turns_.back() = at + at_once * per_gain;
    }

private:
    /// The soonest that each of the next gains can come.
    std::array<Millis, at_once> turns_{per_gain, 2 * per_gain, 3 * per_gain};
};

} // namespace wonderland
