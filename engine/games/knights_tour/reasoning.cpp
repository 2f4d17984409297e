#include "engine/games/knights_tour/reasoning.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace wonderland {
namespace {

/// How many hops, the rival's own included, each difficulty may try in ruling out one rival.
constexpr std::array most_trials{1, 1, 4, 12};

int trials_at(Difficulty difficulty) {
    return most_trials[static_cast<std::size_t>(difficulty)];
}

/// What comes of following a rival along every way on, until each has met a dead end.
struct Refutation {
    int trials = 0;
    int hops = 0; ///< How far beyond the rival the longest way went.
    TourDeadEndKinds met;
    /// The dead end on the rival itself, if there was no need to go on.
    std::optional<TourDeadEnd> dead_end;

    [[nodiscard]] Difficulty depth() const {
        if (dead_end) {
            return dead_end->is_stranding() ? Difficulty::medium : Difficulty::easy;
        }
        return trials <= trials_at(Difficulty::hard) ? Difficulty::hard : Difficulty::wacky;
    }

    /// Whether every way on from `move`, which is `beyond` hops past the rival, meets a dead end
    /// before the trials run out.
    bool refutes(TourWalk& walk, Cell move, int beyond, int trial_limit) {
        if (++trials > trial_limit) {
            return false;
        }
        hops = std::max(hops, beyond);
        walk.hop(move);
        const auto here = walk.dead_end();
        if (here) {
            met.add(here->kind);
        }
        if (beyond == 0) {
            dead_end = here;
        }
        const auto fails_too = [&](Cell on) { return refutes(walk, on, beyond + 1, trial_limit); };
        const bool fails =
            here || (!walk.is_complete() && std::ranges::all_of(walk.legal_moves(), fails_too));
        walk.back_to(walk.step() - 1);
        return fails;
    }
};

/// Leaving the knight's square strands the same neighbors whichever rival it leaves for, so one
/// rival that makes a pocket of `next` settles it for all.
TourReason::Kind kind_with(TourReason::Kind so_far, const Refutation& refutation, Cell next) {
    using enum TourReason::Kind;
    const auto& dead_end = refutation.dead_end;
    if (so_far == now_or_never ||
        (dead_end && dead_end->kind == TourDeadEnd::Kind::pocket && dead_end->square == next)) {
        return now_or_never;
    }
    if (!dead_end) {
        return look_ahead;
    }
    return std::max(so_far, dead_end->kind == TourDeadEnd::Kind::out_of_reach ? reach : dead_ends);
}

} // namespace

TourReason reason_for_hop(TourWalk& walk, Cell next, Difficulty deepest) {
    if (walk.board().numbers()[next] != 0) {
        return {TourReason::Kind::waypoint};
    }
    TourReason reason;
    for (const Cell rival : walk.legal_moves()) {
        if (rival == next) {
            continue;
        }
        Refutation refutation;
        if (!refutation.refutes(walk, rival, 0, trials_at(deepest)) ||
            refutation.depth() > deepest) {
            reason.unrefuted.push_back(rival);
            continue;
        }
        reason.kind = kind_with(reason.kind, refutation, next);
        reason.depth = std::max(reason.depth, refutation.depth());
        reason.hops = std::max(reason.hops, refutation.hops);
        reason.met.add(refutation.met);
        reason.trials += refutation.trials;
    }
    if (!reason.unrefuted.empty()) {
        reason.kind = TourReason::Kind::unsettled;
    }
    return reason;
}

TourSurvey survey_tour(const TourBoard& board, const TourPath& tour) {
    TourSurvey survey;
    for (TourWalk walk(board); !walk.is_complete(); walk.hop(tour[walk.step()])) {
        const TourReason reason = reason_for_hop(walk, tour[walk.step()]);
        if (reason.kind == TourReason::Kind::unsettled) {
            ++survey.unsettled_steps;
        } else {
            survey.depth = std::max(survey.depth, reason.depth);
            survey.trials += reason.trials;
        }
    }
    return survey;
}

} // namespace wonderland
