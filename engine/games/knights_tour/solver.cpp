#include "engine/games/knights_tour/solver.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace wonderland {
namespace {

/// One depth-first search, which ends early when its own limit or the budget is reached.
class DepthFirstSearch {
public:
    /// Without `random`, ties go to the square farthest from the middle.
    DepthFirstSearch(TourWalk walk, Budget& budget, std::int64_t try_limit, Random* random)
        : walk_(std::move(walk)), budget_(budget), try_limit_(try_limit), random_(random) {}

    TourSearch run() {
        if (finish()) {
            return {TourSearch::Verdict::solved, walk_.path()};
        }
        return {is_cut_short() ? TourSearch::Verdict::gave_up : TourSearch::Verdict::impossible};
    }

private:
    [[nodiscard]] bool is_cut_short() const { return budget_.is_spent() || try_limit_.is_spent(); }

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
        if (walk_.is_complete() || walk_.dead_end()) {
            return walk_.is_complete();
        }
        const int first = count_of(choices_);
        for (const Cell move : walk_.legal_moves()) {
            choices_.emplace_back(rank(move), move);
        }
        std::sort(choices_.begin() + first, choices_.end());
        for (int index = first; index < count_of(choices_) && budget_.spend() && try_limit_.spend();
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
    Budget try_limit_;
    Random* random_;
    /// The ranked moves of every step on the way down.
    std::vector<std::pair<int, Cell>> choices_;
};

/// Reversing this many squares is about as much work as one hop of a search.
constexpr int squares_per_hop = 40;
/// Some paths can't be turned into a tour. One is given up after this many turns for each square.
constexpr int try_limit = 40;
constexpr int percent_flipped = 10;

class TourBuilder {
public:
    TourBuilder(const TourBoard& board, const TourPath& opening, Random& random, Budget& budget)
        : board_(board), fixed_(count_of(opening)), random_(random), budget_(budget),
          steps_(board.size()) {
        for (const Cell square : opening) {
            add(square);
        }
        if (path_.empty()) {
            add(board.size().cell_at(random.below(board.last_step())));
        }
    }

    std::optional<TourPath> build() {
        const int area = board_.last_step();
        for (int turns = try_limit * (area - fixed_); count_of(path_) < area; --turns) {
            if (!budget_.spend() || turns == 0) {
                return std::nullopt;
            }
            if (!extend()) {
                rotate();
            }
        }
        // Without this, taking the square with the fewest exits would retrace most of the tour.
        for (int turn = 0; fixed_ == 0 && turn < area; ++turn) {
            rotate();
        }
        return path_;
    }

private:
    void add(Cell square) {
        path_.push_back(square);
        steps_[square] = count_of(path_);
    }

    [[nodiscard]] int exits(Cell square) const {
        return static_cast<int>(std::ranges::count_if(
            board_.hops_from(square), [&](Cell next) { return steps_[next] == 0; }));
    }

    bool extend() {
        constexpr int tie_breaks = 16;
        std::optional<std::pair<int, Cell>> best;
        for (const Cell next : board_.hops_from(path_.back())) {
            if (steps_[next] == 0) {
                const std::pair ranked(exits(next) * tie_breaks + random_.below(tie_breaks), next);
                best = std::min(best.value_or(ranked), ranked);
            }
        }
        if (best) {
            add(best->second);
        }
        return best.has_value();
    }

    void rotate() {
        const auto hops = board_.hops_from(path_.back());
        if (hops.empty()) {
            return;
        }
        // Reversing the whole path gives its other end a turn.
        const int kept =
            fixed_ == 0 && random_.chance(percent_flipped) ? 0 : steps_[random_.pick(hops)];
        if (kept < fixed_) {
            return;
        }
        std::reverse(path_.begin() + kept, path_.end());
        for (int index = kept; index < count_of(path_); ++index) {
            steps_[path_[index]] = index + 1;
        }
        budget_.spend((count_of(path_) - kept) / squares_per_hop);
    }

    const TourBoard& board_;
    int fixed_;
    Random& random_;
    Budget& budget_;
    TourPath path_;
    Grid<int> steps_;
};

} // namespace

TourSearch solve_tour(const TourWalk& walk, Budget& budget) {
    const TourBoard& board = walk.board();
    if (why_no_tour_fits(board.size())) {
        return {};
    }
    Random random("knight");
    std::int64_t try_limit = std::int64_t{8} * (board.last_step() - walk.step() + 8);
    TourSearch search = DepthFirstSearch(walk, budget, try_limit, nullptr).run();
    while (search.verdict == TourSearch::Verdict::gave_up && !budget.is_spent()) {
        try_limit += try_limit / 5;
        if (!board.waypoint_after(walk.step()) && budget.spend(try_limit)) {
            Budget share(try_limit);
            if (auto tour = random_tour(board, walk.path(), random, share)) {
                return {TourSearch::Verdict::solved, std::move(*tour)};
            }
        }
        search = DepthFirstSearch(walk, budget, try_limit, &random).run();
    }
    return search;
}

std::optional<TourPath> random_tour(const TourBoard& board, const TourPath& opening, Random& random,
                                    Budget& budget) {
    while (budget.spend(1 + board.last_step() / squares_per_hop)) {
        if (auto tour = TourBuilder(board, opening, random, budget).build()) {
            return tour;
        }
    }
    return std::nullopt;
}

} // namespace wonderland
