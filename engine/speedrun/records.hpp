#pragma once

#include "engine/speedrun/attempt.hpp"

#include <optional>
#include <string>
#include <vector>

namespace wonderland {

/// Which runs are measured against each other.
enum class Ranking {
    clean,          ///< No marks. The levels that a run cleared before its first mark count here.
    marked,         ///< Runs with any mark. Practice earns golds here, and never a personal best.
    first_attempts, ///< As `clean`, but only each player's first go.
};

[[nodiscard]] inline Ranking ranking_of(Marks marks) {
    return marks.any() ? Ranking::marked : Ranking::clean;
}

/// One player's attempts at one category, oldest first.
struct History {
    std::string category_id;
    std::string category_name;
    std::vector<std::string> level_names;
    std::vector<Attempt> attempts;

    /// Only what counts in the ranking.
    [[nodiscard]] History ranked(Ranking ranking) const;
};

/// A game time for each level on its own. A missing time is absent, never zero.
using Comparison = std::vector<std::optional<Millis>>;

/// A personal best, when it was set.
struct Improvement {
    int attempt = 0; ///< Counted from 1.
    Millis time{0};
};

struct Records {
    int attempts = 0;
    /// The fastest finished run. Of equals, the first.
    std::optional<Attempt> best;
    std::vector<Improvement> improvements;

    Comparison personal_best;
    /// The fastest that each level was ever cleared, in finished runs or not.
    Comparison golds;
    /// Each older time of a level weighs 0.75 of the one after it.
    Comparison average;

    /// What `average` is worked out from.
    struct Weighed {
        double sum = 0;
        double weight = 0;

        [[nodiscard]] Millis mean() const;
    };
    std::vector<Weighed> weighed;

    /// Those of no attempts at a category of this many levels.
    [[nodiscard]] static Records none(int levels);
    /// Takes in the next attempt, as far as it counts in the ranking.
    void add(const Attempt& attempt, Ranking ranking);
    void set_best(Attempt attempt);
};

[[nodiscard]] Records records_of(const History& history, Ranking ranking = Ranking::clean);

/// Any attempt, such as that of a friend's replay, to compare with.
[[nodiscard]] Comparison comparison_of(const Attempt& attempt);

/// Nothing if any level's time is missing. Of the golds, this is the sum of best.
[[nodiscard]] std::optional<Millis> sum_of(const Comparison& comparison);

/// Whether a run that `before` doesn't yet include is strictly faster than all in it.
[[nodiscard]] bool is_personal_best(const Attempt& attempt, const Records& before);

} // namespace wonderland
