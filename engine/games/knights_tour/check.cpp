#include "engine/base/text.hpp"
#include "engine/games/knights_tour/puzzle.hpp"

#include <algorithm>

namespace wonderland {
namespace {

void check_leg(const TourWalk& walk, int from_step, int to_step, const GridSource& source,
               Diagnostics& diagnostics) {
    const Cell from = *walk.board().square_of(from_step);
    const Cell to = *walk.board().square_of(to_step);
    const int hops = to_step - from_step;
    if (!knight_colors_agree(from, to, hops)) {
        diagnostics.error(source.of(to),
                          "a knight changes color with every hop, so {} must be on {} {}: move or "
                          "renumber one of them",
                          to_step, hops % 2 == 0 ? "the same color as" : "the other color from",
                          from_step);
    } else if (const int fewest = fewest_knight_hops(from, to); fewest > hops) {
        diagnostics.error(source.of(to),
                          "{} comes {} after {}, but a knight needs at least {} to get there: move "
                          "or renumber one of them",
                          to_step, plural(hops, "hop"), from_step, fewest);
    } else if (!walk.may_reach(from, to, hops)) {
        diagnostics.error(source.of(to),
                          "every way from {} to {} in {} is blocked by another waypoint or the "
                          "edge: move or remove a waypoint",
                          from_step, to_step, plural(hops, "hop"));
    }
}

/// On a board four wide, the two outer lines have half the squares and no hop between them. If a
/// tour began or ended elsewhere, it would take them on every other step, and so in one color.
void check_ends(const TourBoard& board, const GridSource& source, Diagnostics& diagnostics) {
    const auto is_inner = [](int index, int side) { return side == 4 && index % 3 != 0; };
    for (const int step : {1, board.last_step()}) {
        const auto square = board.square_of(step);
        if (!square) {
            continue;
        }
        const bool by_row = is_inner(square->row, board.size().rows);
        if (by_row || is_inner(square->col, board.size().cols)) {
            diagnostics.error(source.of(*square),
                              "on a board of four {0}s, a tour starts and ends in the first or "
                              "last {0}: move {1} there",
                              by_row ? "row" : "column", step);
        }
    }
}

void check_waypoints(const TourBoard& board, const GridSource& source, Diagnostics& diagnostics) {
    const TourWalk walk(board);
    std::optional<int> previous;
    for (auto step = board.waypoint_after(0); step; step = board.waypoint_after(*step)) {
        if (const Cell square = *board.square_of(*step); !board.suits_color(square, *step)) {
            diagnostics.error(source.of(square),
                              "on a board with an odd number of squares, the odd steps are on the "
                              "corners' color and the even ones are not: move or renumber {}",
                              *step);
            continue;
        }
        if (previous) {
            check_leg(walk, *previous, *step, source, diagnostics);
        }
        previous = step;
    }
    check_ends(board, source, diagnostics);
}

/// A step is a guess if a rival that no reason rules out leads to no tour.
void check_fairness(const TourBoard& board, const TourPath& tour, const GridSource& source,
                    Diagnostics& diagnostics) {
    Budget budget(tour_search_bound / 2);
    for (TourWalk walk(board); !walk.is_complete(); walk.hop(tour[walk.step()])) {
        const int step = walk.step() + 1;
        const Cell next = tour[step - 1];
        for (const Cell rival : reason_for_hop(walk, next).unrefuted) {
            walk.hop(rival);
            const auto verdict = solve_tour(walk, budget).verdict;
            walk.back_to(step - 1);
            if (verdict == TourSearch::Verdict::solved) {
                continue;
            }
            const bool is_sure = verdict == TourSearch::Verdict::impossible;
            diagnostics.warn(source.of(next),
                             "step {0} {1} a guess: no short reason rules out {2}, {3}. Make {4} "
                             "waypoint {0}",
                             step, is_sure ? "is" : "may be", cell_in_words(rival),
                             is_sure ? "which leads to no tour"
                                     : "and the solver reached its bound on it",
                             cell_in_words(next));
            return;
        }
    }
}

} // namespace

void TourPuzzle::check_layout(Diagnostics& diagnostics) const {
    if (const auto why = why_no_tour_fits(board_.size())) {
        diagnostics.error(source_.at, "{}", *why);
    } else {
        check_waypoints(board_, source_, diagnostics);
    }
}

void TourPuzzle::check(Diagnostics& diagnostics) const {
    if (board_.last_step() == 1) {
        diagnostics.error(source_.at, "one square leaves nothing to play: make it at least 3x4");
        return;
    }
    if (solution_.is_solved()) {
        if (!is_open()) {
            check_fairness(board_, solution_.tour, source_, diagnostics);
        }
        return;
    }
    const int errors_before = diagnostics.error_count();
    check_layout(diagnostics);
    if (diagnostics.error_count() > errors_before) {
        return;
    }
    if (solution_.verdict == TourSearch::Verdict::impossible) {
        diagnostics.error(source_.at, "no tour passes through these waypoints, and the solver "
                                      "tried every way: move or remove some");
    } else {
        diagnostics.error(source_.at,
                          "the solver gave up at its bound of {} hops, so there may or may not be "
                          "a tour: add waypoints from a tour that you know, or remove some",
                          tour_search_bound);
    }
}

} // namespace wonderland
