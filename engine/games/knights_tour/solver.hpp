#pragma once

#include "engine/base/budget.hpp"
#include "engine/games/knights_tour/walk.hpp"

namespace wonderland {

/// The hops that the solver tries for one level, or for one hint, before it gives up.
inline constexpr int tour_search_bound = 500'000;

struct TourSearch {
    enum class Verdict {
        solved,
        impossible, ///< Every way was tried.
        gave_up,    ///< The budget ran out, so there may yet be a tour.
    };
    Verdict verdict = Verdict::impossible;
    TourPath tour; ///< Empty unless solved.

    [[nodiscard]] bool is_solved() const { return verdict == Verdict::solved; }
};

/// Looks for a tour that begins with the walk. What a budget finds, any larger one finds too.
///
/// It backtracks at snags and tries the squares with the fewest exits first (Warnsdorff's rule).
/// An early mistake can cost such a search ages, so it starts over now and then, with more
/// patience and in a slightly different order.
[[nodiscard]] TourSearch solve_tour(const TourWalk& walk, Budget& budget);

} // namespace wonderland
