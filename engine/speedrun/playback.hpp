#pragma once

#include "engine/speedrun/replay.hpp"

#include <vector>

namespace wonderland {

/// A replay being watched. Its positions are the run's real time, from zero to `length`.
class Playback {
public:
    struct Step {
        Act act;
        Outcome outcome;
    };

    /// What a view has to do about a seek.
    struct Change {
        /// `play` is another object, and the old one may be gone: make a new view.
        bool new_board = false;
        /// What has just been done on the present board, to animate. Going back gives none.
        std::vector<Step> steps;
    };

    explicit Playback(Replay replay);

    /// Playing is seeking a little further in each frame. The position is kept within the replay.
    Change seek(Millis position);

    [[nodiscard]] const Replay& replay() const { return replay_; }
    [[nodiscard]] Millis position() const { return position_; }
    /// To its last act, which ends the run unless it was given up.
    [[nodiscard]] Millis length() const {
        return replay_.acts.empty() ? Millis{0} : replay_.acts.back().at.time_since_epoch();
    }

    /// The run as it stood at the position, and the instant to ask it and its play about.
    [[nodiscard]] const Run& run() const { return run_; }
    [[nodiscard]] const Playthrough& play() const { return *run_.play(); }
    [[nodiscard]] Instant now() const { return Instant{position_}; }

private:
    Replay replay_;
    Run run_;
    Millis position_{0};
    std::size_t next_act_ = 0;
};

} // namespace wonderland
