#pragma once

#include "engine/base/budget.hpp"
#include "engine/base/random.hpp"
#include "engine/games/knights_tour/board.hpp"

#include <optional>

namespace wonderland {

/// A random tour that begins with `opening` and pays no heed to waypoints. Nothing if the budget
/// runs out, which proves nothing.
///
/// It never backtracks. When the path's end is boxed in, it is joined to an earlier square and the
/// loop is cut open at its other side, which gives the path a new end (a Pósa rotation). That
/// copes with the large and the narrow boards on which a search gets lost.
[[nodiscard]] std::optional<TourPath> weave_tour(const TourBoard& board, const TourPath& opening,
                                                 Random& random, Budget& budget);

} // namespace wonderland
