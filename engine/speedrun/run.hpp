#pragma once

#include "engine/run/playthrough.hpp"
#include "engine/speedrun/attempt.hpp"
#include "engine/speedrun/category.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace wonderland {

struct RunOptions {
    Millis countdown{3000};
    /// Makes it practice, from the level with this index.
    std::optional<int> practice_from;
    /// The seed came from a code, a replay or an earlier attempt. Set boards ignore this.
    bool known_seed = false;
};

/// One attempt at a course, from the countdown to its end. To reset, make another.
///
///     countdown → playing ⇄ transition
///                    └→ finished, failed      any of the first three → abandoned
///
/// Each level's clock starts at an instant worked out from the stamps before it. `advance` only
/// notices that the instant has come, so when and how often it is called changes no time.
class Run {
public:
    enum class Phase { countdown, playing, transition, finished, failed, abandoned };

    /// From the move that clears a level to the start of the next. Replays depend on it.
    static constexpr Millis transition{1000};

    /// The countdown starts at `now`.
    Run(Course course, RunOptions options, Instant now);

    /// Begins the next level if its time has come. Call it before drawing.
    void advance(Instant now);
    /// Fails, changing nothing, if no level's clock had started by the act's stamp, or if the
    /// level refuses it.
    Result<Outcome> perform(Act act);
    /// Does nothing once the run is over.
    void abandon(Instant at);

    [[nodiscard]] const Course& course() const { return course_; }
    [[nodiscard]] Phase phase() const { return phase_; }
    [[nodiscard]] bool is_over() const { return ended_.has_value(); }
    [[nodiscard]] const Attempt& attempt() const { return attempt_; }

    /// The first level not yet cleared, or the number of levels when all are.
    [[nodiscard]] int level_index() const;
    /// The level begun last, which in a transition is the one just cleared. Null until the first
    /// begins. It stays valid as long as the run, so a new address means a new board.
    [[nodiscard]] const Playthrough* play() const;
    /// What is left of the countdown or the transition.
    [[nodiscard]] Millis wait_left(Instant now) const;

    /// The timer. It stands still once the run is over.
    [[nodiscard]] Times time(Instant now) const;
    /// The share of the course that is done, from 0 to 1, with every level counting the same.
    [[nodiscard]] double progress() const;
    /// All that was done, stamped as if the first level began at `Instant{}`.
    [[nodiscard]] std::vector<Act> acts() const;

private:
    [[nodiscard]] bool is_waiting() const;
    void note(const Act& act, const Outcome& outcome);
    void end_level(Instant at, const Finish& finish);

    Course course_;
    Phase phase_ = Phase::countdown;
    Instant started_;     ///< When the countdown ends.
    Instant level_start_; ///< Of the level being played or waited for.
    std::optional<Instant> ended_;
    std::vector<std::unique_ptr<Playthrough>> plays_;
    std::vector<Millis> finds_; ///< In the level being played.
    Attempt attempt_;
};

} // namespace wonderland
