#pragma once

#include "engine/base/budget.hpp"
#include "engine/base/random.hpp"
#include "engine/games/knights_tour/board.hpp"
#include "engine/games/knights_tour/walk.hpp"

#include <optional>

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
/// It backtracks at dead ends and tries the squares with the fewest exits first (Warnsdorff's
/// rule). An early mistake can cost such a search millions of hops, so it starts over now and then,
/// with a higher limit and in a slightly different order.
[[nodiscard]] TourSearch solve_tour(const TourWalk& walk, Budget& budget);

/// A random tour that begins with `opening` and ignores waypoints. Nothing if the budget
/// runs out, which proves nothing.
///
/// It never backtracks. When the path's end is boxed in, it is joined to an earlier square and the
/// loop is cut open at its other side, which gives the path a new end (a Pósa rotation). That
/// copes with the large and the narrow boards on which a search gets lost.
[[nodiscard]] std::optional<TourPath> random_tour(const TourBoard& board, const TourPath& opening,
                                                  Random& random, Budget& budget);

} // namespace wonderland
