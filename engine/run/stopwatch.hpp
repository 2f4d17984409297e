#pragma once

#include "engine/base/time.hpp"

#include <algorithm>

namespace wonderland {

/// Adds up the stretches between starts and stops. It subtracts instants and never sums frames,
/// so the frame rate can't change a reading.
class Stopwatch {
public:
    explicit Stopwatch(Instant started) : running_since_(started) {}

    [[nodiscard]] bool is_running() const { return running_since_.has_value(); }

    [[nodiscard]] Millis elapsed(Instant now) const {
        return banked_ + std::max(now - running_since_.value_or(now), Millis{0});
    }

    void stop(Instant at) {
        banked_ = elapsed(at);
        running_since_.reset();
    }

    void start(Instant at) { running_since_ = running_since_.value_or(at); }

private:
    Millis banked_{0};
    std::optional<Instant> running_since_;
};

} // namespace wonderland
