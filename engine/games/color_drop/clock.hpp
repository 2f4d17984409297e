#pragma once

#include "engine/base/time.hpp"

#include <algorithm>

namespace wonderland {

/// The countdown of endless Color Drop. Points buy time at a rate that dwindles to nothing, so
/// every play ends, however good the player. All its times are play time.
class DropClock {
public:
    static constexpr Millis first_time_per_point{40};
    /// From then on, points buy no time.
    static constexpr Millis dry_at{240'000};
    /// For a swap that makes no run, so that trying them all doesn't pay.
    static constexpr Millis miss_cost{1000};

    /// It never holds more than it starts with.
    explicit DropClock(Millis full) : full_(full), deadline_(full) {}

    [[nodiscard]] static constexpr Millis worth(int points, Millis at) {
        return first_time_per_point * points * std::max(dry_at - at, Millis{0}).count() /
               dry_at.count();
    }

    [[nodiscard]] Millis deadline() const { return deadline_; }
    [[nodiscard]] Millis left(Millis at) const { return std::max(deadline_ - at, Millis{0}); }

    /// Gives the time that was added.
    Millis earn(int points, Millis at) {
        const Millis gain = std::min(worth(points, at), full_ - left(at));
        deadline_ += gain;
        return gain;
    }
    void miss(Millis at) { deadline_ = std::max(deadline_ - miss_cost, at); }

private:
    Millis full_;
    Millis deadline_;
};

} // namespace wonderland
