#pragma once

#include "engine/games/difficulty.hpp"
#include "engine/games/knights_tour/walk.hpp"

#include <vector>

/// How a player can know the next step: by ruling out each of its rivals, the other legal moves.
/// The generator, `check`, the rating and the hints all reason with this.

namespace wonderland {

/// Which kinds of dead end were met.
class TourDeadEndKinds {
public:
    void add(TourDeadEnd::Kind kind) { bits_ |= 1U << static_cast<unsigned>(kind); }
    void add(TourDeadEndKinds kinds) { bits_ |= kinds.bits_; }
    [[nodiscard]] bool has(TourDeadEnd::Kind kind) const {
        return (bits_ >> static_cast<unsigned>(kind) & 1U) != 0;
    }

private:
    unsigned bits_ = 0;
};

struct TourReason {
    enum class Kind {
        waypoint,     ///< The step is numbered on the board.
        only_move,    ///< It has no rival.
        reach,        ///< Every rival puts the next waypoint out of reach.
        now_or_never, ///< Passed over, the square would have a way in but none out.
        dead_ends,    ///< Every rival meets some dead end at once.
        look_ahead,   ///< Every rival meets one within `hops` more hops, however it goes on.
        unsettled,    ///< Some rivals are left `unrefuted`.
    };
    Kind kind = Kind::only_move;
    /// The easiest level that may ask for this reason.
    Difficulty depth = Difficulty::easy;
    int hops = 0;
    /// The hops that a player would try in their head to rule out the rivals.
    int trials = 0;
    TourDeadEndKinds met;
    std::vector<Cell> unrefuted;
};

/// Why `next`, a legal move that leads to a tour, is the one to make, by reasons no deeper than
/// `deepest`. The walk is left as it was.
[[nodiscard]] TourReason reason_for_hop(TourWalk& walk, Cell next,
                                        Difficulty deepest = Difficulty::wacky);

/// What it takes to reason out a whole tour.
struct TourSurvey {
    Difficulty depth = Difficulty::easy; ///< Of its deepest settled step.
    int trials = 0;
    int unsettled_steps = 0;
};

[[nodiscard]] TourSurvey survey_tour(const TourBoard& board, const TourPath& tour);

} // namespace wonderland
