#pragma once

#include "engine/speedrun/replay.hpp"

#include <vector>

namespace wonderland {

/// A rival to race. It keeps only how far its replay had got and when, so it has no target's place
/// to give away.
class Ghost {
public:
    /// To race a practice, `from_level` is the level at whose start the ghost's time is zero.
    explicit Ghost(const Replay& replay, int from_level = 0);

    /// Its `Run::progress` when its timer showed this game time.
    [[nodiscard]] double progress(Millis game_time) const;

private:
    struct Step {
        Millis game_time{0};
        double progress = 0;
    };

    std::vector<Step> steps_;
    Millis head_start_{0};
};

} // namespace wonderland
