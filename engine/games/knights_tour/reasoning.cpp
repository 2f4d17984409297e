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

/// Follows a rival along every way on, until each has met a snag or the trials run out.
class Refutation {
public:
    Refutation(TourWalk& walk, Cell rival, Difficulty deepest)
        : walk_(walk), limit_(trials_at(deepest)), holds_(fails(rival, 0)) {}

    [[nodiscard]] bool holds() const { return holds_; }
    [[nodiscard]] int trials() const { return trials_; }
    /// How far beyond the rival the longest way went.
    [[nodiscard]] int hops() const { return hops_; }
    [[nodiscard]] TourSnagKinds met() const { return met_; }
    /// The snag on the rival itself, if there was no need to go on.
    [[nodiscard]] const std::optional<TourSnag>& snag() const { return snag_; }

    [[nodiscard]] Difficulty depth() const {
        if (snag_) {
            return snag_->is_stranding() ? Difficulty::medium : Difficulty::easy;
        }
        return trials_ <= trials_at(Difficulty::hard) ? Difficulty::hard : Difficulty::wacky;
    }

private:
    bool fails(Cell move, int hops) {
        if (++trials_ > limit_) {
            return false;
        }
        hops_ = std::max(hops_, hops);
        walk_.hop(move);
        const auto met = walk_.snag();
        if (met) {
            met_.add(met->kind);
        }
        if (hops == 0) {
            snag_ = met;
        }
        const bool failed =
            met || (!walk_.is_complete() && std::ranges::all_of(walk_.legal_moves(), [&](Cell on) {
                return fails(on, hops + 1);
            }));
        walk_.back_to(walk_.step() - 1);
        return failed;
    }

    TourWalk& walk_;
    int limit_;
    int trials_ = 0;
    int hops_ = 0;
    std::optional<TourSnag> snag_;
    TourSnagKinds met_;
    bool holds_; ///< Last, since working it out fills in the rest.
};

/// Leaving the knight's square strands the same neighbors whichever rival it leaves for, so one
/// rival that makes a pocket of `next` speaks for all.
TourReason::Kind kind_with(TourReason::Kind so_far, const Refutation& refutation, Cell next) {
    using enum TourReason::Kind;
    const auto& snag = refutation.snag();
    if (so_far == now_or_never ||
        (snag && snag->kind == TourSnag::Kind::pocket && snag->square == next)) {
        return now_or_never;
    }
    if (!snag) {
        return look_ahead;
    }
    return std::max(so_far, snag->kind == TourSnag::Kind::out_of_reach ? reach : snags);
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
        const Refutation refutation(walk, rival, deepest);
        if (!refutation.holds() || refutation.depth() > deepest) {
            reason.standing.push_back(rival);
            continue;
        }
        reason.kind = kind_with(reason.kind, refutation, next);
        reason.depth = std::max(reason.depth, refutation.depth());
        reason.hops = std::max(reason.hops, refutation.hops());
        reason.met.add(refutation.met());
        reason.trials += refutation.trials();
    }
    if (!reason.standing.empty()) {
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
