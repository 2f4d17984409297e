#include "engine/games/knights_tour/solver.hpp"

#include "engine/base/random.hpp"
#include "engine/games/knights_tour/weave.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace wonderland {
namespace {

/// One depth-first search, which ends early when its patience or the budget does.
class Descent {
public:
    /// Without `random`, ties go to the square farthest from the middle.
    Descent(TourWalk walk, Budget& budget, std::int64_t patience, Random* random)
        : walk_(std::move(walk)), budget_(budget), patience_(patience), random_(random) {}

    TourSearch run() {
        if (finish()) {
            return {TourSearch::Verdict::solved, walk_.path()};
        }
        return {is_cut_short() ? TourSearch::Verdict::gave_up : TourSearch::Verdict::impossible};
    }

private:
    [[nodiscard]] bool is_cut_short() const { return budget_.is_spent() || patience_.is_spent(); }

    /// The lowest is tried first.
    int rank(Cell square) {
        constexpr int per_exit = 2048;
        if (random_ != nullptr) {
            return walk_.step() == 0
                       ? random_->below(per_exit)
                       : walk_.exits(square) * per_exit + random_->below(per_exit * 5 / 4);
        }
        const Size size = walk_.board().size();
        const int down = 2 * square.row + 1 - size.rows;
        const int across = 2 * square.col + 1 - size.cols;
        return walk_.exits(square) * per_exit - down * down - across * across;
    }

    bool finish() {
        if (walk_.is_complete() || walk_.snag()) {
            return walk_.is_complete();
        }
        const int first = count_of(choices_);
        for (const Cell move : walk_.legal_moves()) {
            choices_.emplace_back(rank(move), move);
        }
        std::sort(choices_.begin() + first, choices_.end());
        for (int index = first; index < count_of(choices_) && budget_.spend() && patience_.spend();
             ++index) {
            walk_.hop(choices_[index].second);
            if (finish()) {
                return true;
            }
            walk_.back_to(walk_.step() - 1);
        }
        choices_.resize(first);
        return false;
    }

    TourWalk walk_;
    Budget& budget_;
    Budget patience_;
    Random* random_;
    /// The ranked moves of every step on the way down.
    std::vector<std::pair<int, Cell>> choices_;
};

} // namespace

TourSearch solve_tour(const TourWalk& walk, Budget& budget) {
    const TourBoard& board = walk.board();
    if (why_no_tour_fits(board.size())) {
        return {};
    }
    Random random("knight");
    std::int64_t patience = std::int64_t{8} * (board.last_step() - walk.step() + 8);
    TourSearch search = Descent(walk, budget, patience, nullptr).run();
    while (search.verdict == TourSearch::Verdict::gave_up && !budget.is_spent()) {
        patience += patience / 5;
        if (!board.waypoint_after(walk.step()) && budget.spend(patience)) {
            Budget share(patience);
            if (auto tour = weave_tour(board, walk.path(), random, share)) {
                return {TourSearch::Verdict::solved, std::move(*tour)};
            }
        }
        search = Descent(walk, budget, patience, &random).run();
    }
    return search;
}

} // namespace wonderland
