#pragma once

#include "engine/player/profile.hpp"

namespace wonderland {

/// A player's bests on one level. Plays with hints are ranked apart and win no medal.
struct Record {
    /// The best time against one set of medal times, since copies of a level can each have their
    /// own.
    struct MedalTry {
        Medals medals; ///< Zeros if they aren't known.
        Millis best{0};

        friend bool operator==(const MedalTry&, const MedalTry&) = default;
    };

    std::optional<Millis> best_time;
    std::optional<Millis> best_assisted_time;
    std::optional<int> best_score;
    bool cleared_unranked = false;
    std::vector<MedalTry> medal_tries;

    /// Taking in the same play twice changes nothing.
    void add(const StoredPlay& play);

    [[nodiscard]] bool is_cleared() const {
        return best_time || best_assisted_time || cleared_unranked;
    }
    /// The medal of each copy of the level, given their medal times, the original's first. A medal
    /// belongs to the copy on which it was won, or if none has those times now, to the original.
    [[nodiscard]] std::vector<Medal> medals_of(std::span<const Medals> copies) const;

    friend bool operator==(const Record&, const Record&) = default;
};

} // namespace wonderland
