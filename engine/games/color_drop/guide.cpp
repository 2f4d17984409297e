#include "engine/games/color_drop/guide.hpp"

#include <utility>

namespace wonderland {

DropGuide::DropGuide(const DropVerdict& opening)
    : plan_(opening.swaps), was_ever_winnable_(opening.kind == DropVerdict::Kind::winnable) {}

void DropGuide::follow(const DropTask& before, DropSwap swap, const DropTask& now) {
    // Swaps in different columns can be made in either order, so any of the plan's may be next.
    const std::vector<DropSwap> plan = std::exchange(plan_, {});
    for (int index = 0; index < count_of(plan); ++index) {
        if (plan[index] == swap || plan[index] == swap.reversed()) {
            std::vector<DropSwap> rest = plan;
            rest.erase(rest.begin() + index);
            if (now.is_won_by(rest)) {
                plan_ = std::move(rest);
                return;
            }
        }
    }
    astray_.push_back(before);
}

DropHint DropGuide::hint(const DropTask& now) {
    using enum DropVerdict::Kind;
    DropSolver solver(now.board.size());
    DropVerdict verdict = plan_.empty() ? solver.solve(now) : DropVerdict{winnable, plan_};
    if (verdict.kind == winnable) {
        plan_ = std::move(verdict.swaps);
        astray_.clear();
        was_ever_winnable_ = true;
        return {winnable, plan_.front(), DropCascade::after(now.board, plan_.front()).chain()};
    }
    const int furthest = count_of(astray_);
    for (int back = 1; back < furthest; ++back) {
        if (solver.solve(astray_[furthest - back]).kind == winnable) {
            return {.verdict = verdict.kind, .undo = back};
        }
    }
    return {.verdict = verdict.kind, .undo = was_ever_winnable_ ? furthest : 0};
}

} // namespace wonderland
