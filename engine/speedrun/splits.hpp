#pragma once

#include "engine/speedrun/records.hpp"
#include "engine/speedrun/run.hpp"

#include <optional>
#include <string_view>
#include <vector>

/// The arithmetic of the splits panel, which is LiveSplit's. Every time here is game time.

namespace wonderland {

/// Decides a split's color.
enum class Pace { neutral, gold, ahead_gaining, ahead_losing, behind_gaining, behind_losing };

/// From a split's difference and that of the split before it. A tie is neutral.
[[nodiscard]] Pace pace_of(Millis delta, Millis previous_delta);

struct SplitRow {
    std::string_view name; ///< The level's title, in the run.
    /// From the start of the run: its own time once the level is cleared, and until then the
    /// comparison's.
    std::optional<Millis> time;
    /// Less than zero is ahead. The current row has one only while it is behind, or has taken
    /// longer than its gold.
    std::optional<Millis> delta;
    Pace pace = Pace::neutral; ///< Gold only if there was a gold to beat.
    bool cleared = false;
    bool current = false;
};

struct Splits {
    std::vector<SplitRow> rows; ///< One for each level, even those before a practice's first.
    std::optional<Millis> sum_of_best; ///< With this run's golds.
    std::optional<Millis> best_possible;
    int attempts = 0; ///< With this one.

    /// Becomes `splits_of` the same, in the memory that it has.
    void follow(const Run& run, Instant now, const Records& before, const Comparison& comparison);
};

/// `before` holds the clean records as they stood when the run began, so a level that is cleared
/// after a mark is no gold.
[[nodiscard]] Splits splits_of(const Run& run, Instant now, const Records& before,
                               const Comparison& comparison);

/// A stretch of a run, and how much longer it took than in another.
struct Stretch {
    Millis time{0};
    std::optional<Millis> delta;
};

struct LevelAnalysis {
    int level = 0;
    Stretch whole;
    /// From one find to the next. The third find is compared with the other run's third, whichever
    /// targets they were, so this works across seeds.
    std::vector<Stretch> finds;
};

/// Where time was won and lost, for each level that the attempt cleared.
[[nodiscard]] std::vector<LevelAnalysis> analyze(const Attempt& attempt,
                                                 const std::optional<Attempt>& other);

} // namespace wonderland
