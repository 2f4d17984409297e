#pragma once

#include "engine/games/game.hpp"
#include "engine/games/knights_tour/solver.hpp"

#include <optional>
#include <string>
#include <vector>

namespace wonderland {

/// How a walk can still be won.
struct TourPlan {
    /// It shares the walk's path up to `step`.
    TourPath tour;
    /// The walk's own step, unless it must go back.
    int step = 0;
    /// Whether the walk is proved to lead to no tour. If it must go back without that, the solver
    /// reached its bound.
    bool is_lost = false;
};

/// Keeps as much of the walk as the solver can within its bound. `known` is any tour of the
/// board, and is what it falls back on, so there is always a plan.
[[nodiscard]] TourPlan plan_tour(const TourWalk& walk, const TourPath& known, Budget& budget);

struct TourHint {
    /// Where to hop, or to go back to. Nothing if the knight must come off the board.
    std::optional<Cell> star;
    /// The legal moves that the reason rules out.
    std::vector<Cell> crossed;
    std::string words;
    /// The tour that the advice leads to.
    TourPath tour;
    /// The two steps that come before the star is shown.
    Advice advice;
    /// Whether the walk leads to a tour. Nothing if the solver reached its bound.
    std::optional<bool> is_right;
};

/// The next step of an unfinished walk with its reason, or how far to go back.
[[nodiscard]] TourHint hint_for_tour(TourWalk walk, const TourPath& known, Budget& budget);

/// What is wrong, in a sentence that needs the dead end's squares to be marked on the board.
[[nodiscard]] std::string describe_dead_end(const TourWalk& walk, const TourDeadEnd& dead_end);

} // namespace wonderland
