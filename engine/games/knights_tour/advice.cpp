#include "engine/games/knights_tour/advice.hpp"

#include "engine/base/text.hpp"
#include "engine/games/knights_tour/techniques.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string_view>
#include <utility>

namespace wonderland {
namespace {

/// One search on a share of the budget, since finding how far to go back takes several.
TourSearch probe(const TourWalk& walk, Budget& budget) {
    constexpr int share = tour_search_bound / 10;
    Budget own(share);
    return budget.spend(share) ? solve_tour(walk, own) : TourSearch{TourSearch::Verdict::gave_up};
}

int shared_steps(const TourPath& one, const TourPath& other) {
    return static_cast<int>(std::ranges::mismatch(one, other).in1 - one.begin());
}

TourHint hint_to_go_back(const TourWalk& walk, const TourPlan& plan) {
    const std::string_view finding =
        plan.is_lost ? "No tour goes on from here."
                     : "My search reached its bound, so I can't tell if this works out.";
    if (plan.step == 0) {
        return {.words =
                    fmt::format("{} Take the knight off the board, and start elsewhere.", finding),
                .tour = plan.tour};
    }
    return {.star = walk.path()[plan.step - 1],
            .words = fmt::format("{} Go back {}, to the star on step {}: I know a tour from there.",
                                 finding, plural(walk.step() - plan.step, "hop"), plan.step),
            .tour = plan.tour};
}

std::string reason_in_words(const TourWalk& walk, const TourReason& reason, const TourHint& hint) {
    using enum TourReason::Kind;
    switch (reason.kind) {
    case waypoint:
        return fmt::format("it is the waypoint for step {}.", walk.step() + 1);
    case only_move:
        return "it is your only legal move.";
    case reach:
        return fmt::format("from no crossed square can you land on waypoint {0} at step {0}.",
                           walk.board().waypoint_after(walk.step()).value());
    case now_or_never:
        return "it's now or never. Later it would have a way in but no way out, and it can't be "
               "the last square.";
    case dead_ends:
        return fmt::format("each crossed square {}.", tour_faults_in_words(reason.met));
    case look_ahead:
        return fmt::format("each crossed square {}, at once or within {}. Try them in your head.",
                           tour_faults_in_words(reason.met), plural(reason.hops, "more hop"));
    case unsettled:
        break;
    }
    if (!has_fewest_exits(walk, *hint.star, reason)) {
        return "no short reason settles this step, but my search found a tour that way.";
    }
    return fmt::format("it has {}, and no {}move has fewer. Take such squares while you can. I "
                       "checked: a tour goes on from it.",
                       plural(walk.exits(*hint.star), "exit"),
                       hint.crossed.empty() ? "" : "uncrossed ");
}

/// Where no reason settles the step, advice should follow Warnsdorff's rule if that wins too.
void prefer_fewest_exits(TourWalk& walk, TourPath& tour, Budget& budget) {
    const Cell next = tour[walk.step()];
    for (const Cell rival : reason_for_hop(walk, next).unrefuted) {
        if (walk.exits(rival) < walk.exits(tour[walk.step()])) {
            walk.hop(rival);
            if (TourSearch search = probe(walk, budget); search.is_solved()) {
                tour = std::move(search.tour);
            }
            walk.back_to(walk.step() - 1);
        }
    }
}

} // namespace

TourPlan plan_tour(const TourWalk& walk, const TourPath& known, Budget& budget) {
    TourPlan plan{known, shared_steps(walk.path(), known)};
    // Try the whole walk, then bisect between what is known to work and what isn't.
    int too_far = walk.step() + 1;
    for (int step = walk.step(); plan.step + 1 < too_far; step = (plan.step + too_far) / 2) {
        TourWalk shorter = walk;
        shorter.back_to(step);
        if (TourSearch search = probe(shorter, budget); search.is_solved()) {
            plan.step = shared_steps(walk.path(), search.tour);
            plan.tour = std::move(search.tour);
        } else {
            plan.is_lost = plan.is_lost || search.verdict == TourSearch::Verdict::impossible;
            too_far = step;
        }
    }
    return plan;
}

TourHint hint_for_tour(TourWalk walk, const TourPath& known, Budget& budget) {
    TourPlan plan = plan_tour(walk, known, budget);
    if (plan.step < walk.step()) {
        TourHint back = hint_to_go_back(walk, plan);
        back.advice = advise_retreat(walk, plan.step, plan.is_lost);
        back.is_right = plan.is_lost ? std::optional(false) : std::nullopt;
        return back;
    }
    prefer_fewest_exits(walk, plan.tour, budget);
    const Cell next = plan.tour[walk.step()];
    const TourReason reason = reason_for_hop(walk, next);
    TourHint hint{.star = next, .crossed = walk.legal_moves(), .tour = std::move(plan.tour)};
    std::erase_if(hint.crossed, [&](Cell move) {
        return move == next || std::ranges::find(reason.unrefuted, move) != reason.unrefuted.end();
    });
    const std::string why = reason_in_words(walk, reason, hint);
    hint.words = fmt::format("{} the star: {}", walk.step() == 0 ? "Start on" : "Hop to", why);
    hint.advice = advise_hop(walk, next, reason);
    hint.is_right = true;
    return hint;
}

std::string describe_dead_end(const TourWalk& walk, const TourDeadEnd& dead_end) {
    switch (dead_end.kind) {
    case TourDeadEnd::Kind::stuck:
        return "The knight has no legal move.";
    case TourDeadEnd::Kind::out_of_reach: {
        const int waypoint = walk.board().numbers()[dead_end.square];
        const int hops = waypoint - walk.step();
        return hops == 1 ? fmt::format("Waypoint {} is not a hop away.", waypoint)
                         : fmt::format("No {} hops lead to waypoint {}.", hops, waypoint);
    }
    case TourDeadEnd::Kind::wrong_color:
        return "This board's tours start on the corners' color.";
    case TourDeadEnd::Kind::cut_off:
        return "The marked square has no way in.";
    case TourDeadEnd::Kind::pocket:
        return "The marked square has no way out, and can't be last.";
    case TourDeadEnd::Kind::two_ends:
        break;
    }
    return "Two squares have no way out. Only one can be last.";
}

} // namespace wonderland
